#include "backends/vulkan/driver/context.h"

#include "backends/vulkan/driver/timestamps.h"
#include "device/device.h"

namespace ks::vulkan {
namespace {

vk::raii::Device make_device(const Instance& instance, const Survey& survey) {
  const float priority = 1;
  std::vector<vk::DeviceQueueCreateInfo> queues;
  queues.reserve(survey.queues.size());
  for (const auto& [kind, family] : survey.queues) {
    queues.push_back({.queueFamilyIndex = family.index, .queueCount = 1, .pQueuePriorities = &priority});
  }
  const FeatureSet& features = survey.features;
  return vk::raii::PhysicalDevice(instance.handle, survey.handle)
      .createDevice({.pNext = features.chain.back().get(),
                     .queueCreateInfoCount = static_cast<std::uint32_t>(queues.size()),
                     .pQueueCreateInfos = queues.data(),
                     .enabledExtensionCount = static_cast<std::uint32_t>(features.extensions.size()),
                     .ppEnabledExtensionNames = features.extensions.data(),
                     .pEnabledFeatures = reinterpret_cast<const vk::PhysicalDeviceFeatures*>(&features.core)});
}

vk::SubmitInfo submission(const vk::raii::CommandBuffer* commands) {
  if (commands == nullptr) return {};
  return {.commandBufferCount = 1, .pCommandBuffers = &**commands};
}

}  // namespace

CaseFailure failure_for(const vk::SystemError& error, Status otherwise) {
  switch (static_cast<vk::Result>(error.code().value())) {
    case vk::Result::eErrorOutOfDeviceMemory:
    case vk::Result::eErrorOutOfHostMemory:
    case vk::Result::eErrorTooManyObjects:
      return {Status::out_of_memory, message("the Vulkan driver is out of memory (%1)", error.what())};
    case vk::Result::eErrorDeviceLost:
      return {Status::device_fault, message("the device was lost, as after a stray access or a kernel that runs past "
                                            "the driver's time limit (%1)",
                                            error.what())};
    default: return {otherwise, message("the Vulkan driver failed (%1)", error.what())};
  }
}

Context::Context(std::shared_ptr<Instance> instance, Survey survey, Seconds patience)
    : instance_(std::move(instance)),
      survey_(std::move(survey)),
      patience_(patience),
      device_(make_device(*instance_, survey_)),
      fence_(device_.createFence({})),
      timestamps_(
          device_.createQueryPool({.queryType = vk::QueryType::eTimestamp, .queryCount = 2 * Recording::max_samples})) {
  for (const auto& [kind, family] : survey_.queues) {
    Queue queue{family, device_.getQueue(family.index, 0),
                device_.createCommandPool({.queueFamilyIndex = family.index})};
    architectures_.note(*queue.handle, survey_.handle);
    queues_.emplace(kind, std::move(queue));
  }
}

vk::raii::CommandBuffer Context::begin(const Queue& queue, vk::CommandBufferUsageFlags usage) const {
  auto made = device_.allocateCommandBuffers({.commandPool = *queue.pool, .commandBufferCount = 1});
  made.front().begin({.flags = usage});
  return std::move(made.front());
}

void Context::submit(const Queue& queue, const vk::raii::CommandBuffer& commands) {
  busy_ = true;
  queue.handle.submit(submission(&commands));
}

Nanoseconds Context::finish(const Queue& queue, const vk::raii::CommandBuffer* commands) {
  constexpr Nanoseconds longest_wait = std::chrono::days(365);
  const auto wait_ns = static_cast<std::uint64_t>(std::min<Nanoseconds>(patience_, longest_wait).count());
  busy_ = true;
  const Clock::time_point start = Clock::now();
  queue.handle.submit(submission(commands), *fence_);
  // Waking from the driver's sleep takes tens of microseconds, and differs by a third between processes. So a short
  // wait polls, as CUDA's does, unless the device needs this core.
  const Clock::time_point poll_until = start + std::chrono::milliseconds(survey_.info.target.software ? 0 : 10);
  bool done = false;
  while (!done && Clock::now() < poll_until) done = fence_.getStatus() == vk::Result::eSuccess;
  if (!done && device_.waitForFences(*fence_, VK_TRUE, wait_ns) == vk::Result::eTimeout) {
    throw CaseFailure(Status::timeout, message("the device did not finish within %1 s", patience_.count()));
  }
  const Nanoseconds took = Clock::now() - start;
  busy_ = false;
  device_.resetFences(*fence_);
  return took;
}

std::vector<std::uint64_t> Context::read_timestamps(std::uint32_t count) const {
  constexpr std::size_t stride = sizeof(std::uint64_t);
  auto [result, ticks] =
      timestamps_.getResults<std::uint64_t>(0, count, count * stride, stride, vk::QueryResultFlagBits::e64);
  if (result != vk::Result::eSuccess) {
    throw CaseFailure(Status::device_fault, message("the device finished without writing its timestamps"));
  }
  return std::move(ticks);
}

Nanoseconds Context::measure_tick() {
  const Nanoseconds period(survey_.properties.limits.timestampPeriod);
  const Queue& universal = queue(StreamKind::universal_queue);
  if (universal.family.timestamp_bits == 0) return period;
  // Each in a submission of its own, so that the gaps have no common factor but the counter's step.
  constexpr std::uint32_t readings = 16;
  for (std::uint32_t query = 0; query < readings; ++query) {
    const auto commands = hold(*this, begin(universal));
    commands->resetQueryPool(*timestamps_, query, 1);
    commands->writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *timestamps_, query);
    commands->end();
    finish(universal, commands.get());
  }
  return period * static_cast<double>(counter_step(read_timestamps(readings), universal.family.timestamp_bits));
}

}  // namespace ks::vulkan
