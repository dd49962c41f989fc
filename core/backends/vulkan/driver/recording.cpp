#include "backends/vulkan/driver/recording.h"

#include "backends/vulkan/driver/pipeline.h"
#include "backends/vulkan/driver/timestamps.h"

namespace ks::vulkan {
namespace {

using Commands = vk::raii::CommandBuffer;
using Times = std::vector<Nanoseconds>;

void barrier(const Commands& commands) {
  constexpr auto stage = vk::PipelineStageFlagBits::eComputeShader;
  const vk::MemoryBarrier written{.srcAccessMask = vk::AccessFlagBits::eShaderWrite,
                                  .dstAccessMask = vk::AccessFlagBits::eShaderRead | vk::AccessFlagBits::eShaderWrite};
  commands.pipelineBarrier(stage, stage, {}, written, {}, {});
}

void bind_first(const Commands& commands, const std::vector<Dispatch>& dispatches) {
  if (!dispatches.empty()) dispatches.front().bind(commands);
}

/// Follows bind_first(). Barriers lie between the launches, but not before the first or after the last.
void launch_all(const Commands& commands, const std::vector<Dispatch>& dispatches, std::uint32_t repeats) {
  for (std::size_t i = 0; i < dispatches.size() * repeats; ++i) {
    const Dispatch& dispatch = dispatches[i % dispatches.size()];
    if (i != 0) barrier(commands);
    if (i != 0 && dispatches.size() > 1) dispatch.bind(commands);
    dispatch.launch(commands);
  }
}

/// One pass over the launches, complete before whatever follows starts.
void add_pass(const Commands& commands, const std::vector<Dispatch>& dispatches) {
  if (dispatches.empty()) return;
  bind_first(commands, dispatches);
  launch_all(commands, dispatches, 1);
  barrier(commands);
}

struct Recorded {
  std::vector<Dispatch> setup;
  std::vector<Dispatch> body;
};

/// Where commands lie in memory moves a time by up to a microsecond. So none outlast a call of time(), and the next
/// case's get the same place.
class CommandRecording : public Recording {
 public:
  CommandRecording(Context& context, const Sequence& sequence)
      : context_(context),
        queue_(context.queue(sequence.stream)),
        method_(sequence.method),
        repeats_(sequence.repeats),
        recorded_(hold(context, Recorded{})) {
    if (on_device_clock() && queue_.family.timestamp_bits == 0) {
      throw CaseFailure(Status::unsupported, message("this queue has no timestamps; the timing \"host\" needs none"));
    }
    for (const Launch& launch : sequence.setup) recorded_->setup.emplace_back(context, launch);
    for (const Launch& launch : sequence.body) recorded_->body.emplace_back(context, launch);
  }

  Times time(std::uint32_t samples) override {
    if (samples == 0) return {};
    return guarded([&] { return on_device_clock() ? device_times(samples) : host_times(samples); });
  }

 private:
  [[nodiscard]] bool on_device_clock() const { return method_ == Method::queued || method_ == Method::replayed; }
  [[nodiscard]] bool in_one_batch() const {
    return method_ == Method::replayed || (method_ == Method::queued && repeats_ == 1);
  }

  template <class Fill>
  [[nodiscard]] Held<Commands> record(const Fill& fill, vk::CommandBufferUsageFlags usage = {}) const {
    Commands commands = context_.begin(queue_, usage);
    fill(commands);
    commands.end();
    return hold(context_, std::move(commands));
  }

  [[nodiscard]] Held<Commands> record_pass(const std::vector<Dispatch>& dispatches) const {
    return record([&](const Commands& to) { add_pass(to, dispatches); },
                  vk::CommandBufferUsageFlagBits::eSimultaneousUse);
  }

  /// Written when all earlier commands are complete.
  void stamp(const Commands& commands, std::uint32_t query) const {
    commands.writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *context_.timestamps(), query);
  }

  /// Between a sample's timestamps lie only its launches and the barriers that part them.
  void run_batch(std::uint32_t samples) {
    const Held<Commands> batch = record([&](const Commands& to) {
      to.resetQueryPool(*context_.timestamps(), 0, 2 * samples);
      for (std::uint32_t sample = 0; sample < samples; ++sample) {
        add_pass(to, recorded_->setup);
        bind_first(to, recorded_->body);
        stamp(to, 2 * sample);
        launch_all(to, recorded_->body, repeats_);
        stamp(to, 2 * sample + 1);
        barrier(to);
      }
    });
    context_.finish(queue_, batch.get());
  }

  void run_pass_by_pass(std::uint32_t samples) {
    const Held<Commands> body = record_pass(recorded_->body);
    std::vector<Held<Commands>> stamps;  // For each sample, its setup and first timestamp; then its second timestamp.
    stamps.reserve(2ULL * samples);
    for (std::uint32_t query = 0; query < 2 * samples; ++query) {
      stamps.push_back(record([&](const Commands& to) {
        if (query % 2 == 0) {
          to.resetQueryPool(*context_.timestamps(), query, 2);
          add_pass(to, recorded_->setup);
        }
        stamp(to, query);
      }));
    }
    for (std::size_t sample = 0; sample < samples; ++sample) {
      context_.submit(queue_, *stamps[2 * sample]);
      submit_passes(*body);
      context_.submit(queue_, *stamps[2 * sample + 1]);
    }
    context_.finish(queue_);
  }

  void submit_passes(const Commands& body) {
    for (std::uint32_t pass = 0; pass < repeats_; ++pass) context_.submit(queue_, body);
  }

  Times device_times(std::uint32_t samples) {
    in_one_batch() ? run_batch(samples) : run_pass_by_pass(samples);
    const std::vector<std::uint64_t> ticks = context_.read_timestamps(2 * samples);
    Times times(samples);
    for (std::size_t sample = 0; sample < samples; ++sample) {
      times[sample] = elapsed(ticks[2 * sample], ticks[2 * sample + 1], queue_.family.timestamp_bits,
                              context_.survey().properties.limits.timestampPeriod);
    }
    return times;
  }

  Times host_times(std::uint32_t samples) {
    Times times(samples);
    if (method_ == Method::lookup) {
      for (Nanoseconds& sample : times) sample = time_lookups();
      return times;
    }
    const Held<Commands> setup = record_pass(recorded_->setup);
    const Held<Commands> body = record_pass(recorded_->body);
    for (Nanoseconds& sample : times) {
      if (!recorded_->setup.empty()) context_.finish(queue_, setup.get());
      sample = method_ == Method::enqueue ? time_enqueues(*body) : time_trips(*body);
    }
    return times;
  }

  Nanoseconds time_trips(const Commands& body) {
    Nanoseconds sum{};
    for (std::uint32_t pass = 0; pass < repeats_; ++pass) sum += context_.finish(queue_, &body);
    return sum;
  }

  Nanoseconds time_enqueues(const Commands& body) {
    const Clock::time_point start = Clock::now();
    submit_passes(body);
    const Nanoseconds took = Clock::now() - start;
    context_.finish(queue_);
    return took;
  }

  Nanoseconds time_lookups() {
    [[maybe_unused]] volatile std::uint64_t answer = 0;
    const Clock::time_point start = Clock::now();
    for (std::uint32_t pass = 0; pass < repeats_; ++pass) answer = context_.architectures().behind(*queue_.handle);
    return Clock::now() - start;
  }

  Context& context_;
  const Queue& queue_;
  Method method_;
  std::uint32_t repeats_;
  Held<Recorded> recorded_;
};

}  // namespace

std::unique_ptr<Recording> record_sequence(Context& context, const Sequence& sequence) {
  std::vector<Step> steps;
  for (const auto* launches : {&sequence.setup, &sequence.body}) {
    for (const Launch& launch : *launches) steps.push_back(launch.step);
  }
  check_limits(context, sequence.stream, std::move(steps));
  return std::make_unique<CommandRecording>(context, sequence);
}

}  // namespace ks::vulkan
