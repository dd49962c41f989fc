#include "measure/rig.h"

#include <algorithm>

#include "model/parallel.h"

namespace ks {
namespace {

std::uint64_t flush_bytes(const Target& target) {
  constexpr std::uint64_t mebibyte = 1 << 20;
  if (target.software) return 4 * mebibyte;
  if (target.cache_bytes == 0) return 512 * mebibyte;
  return std::max(128 * mebibyte, (2 * target.cache_bytes + mebibyte - 1) / mebibyte * mebibyte);
}

}  // namespace

Rig::Rig(std::unique_ptr<Device> device, DeviceInfo info, const Programs& programs, std::function<void(Phase)> announce)
    : device_(std::move(device)),
      info_(std::move(info)),
      programs_(programs),
      announce_(std::move(announce)),
      report_(device_->allocate(4ULL * report_words, Memory::device)) {}

void Rig::load_ahead(std::span<const Job> jobs) {
  if (!device_->loads_in_parallel()) return;
  std::vector<std::pair<decltype(kernels_)::iterator, const Step*>> missing;
  for (const Job& job : jobs) {
    if (job.timing == Timing::compile) continue;
    for (const Step& step : job.steps) {
      const auto [entry, added] = kernels_.try_emplace({{job.source, step.program}, step.library, step.entry});
      if (added) missing.emplace_back(entry, &step);
    }
  }
  parallel_for(missing.size(), [&](std::size_t i) {
    auto& [name, kernel] = *missing[i].first;
    try {
      kernel = device_->load(programs_.binary(std::get<SourceProgram>(name)), *missing[i].second);
    } catch (const Error&) {
      kernel = nullptr;
    }
    announce_(Phase::host);
  });
}

Launch Rig::launch(const std::string& source, const Step& step, std::vector<BufferView> buffers) {
  const SourceProgram program{source, step.program};
  std::unique_ptr<Kernel>& kernel = kernels_[{program, step.library, step.entry}];
  if (!kernel) {
    announce_(Phase::host);
    kernel = device_->load(programs_.binary(program), step);
  }
  return {kernel.get(), step, std::move(buffers)};
}

Launch Rig::launch(SupportKernel kernel, std::uint64_t items, std::vector<BufferView> buffers,
                   const std::vector<std::uint32_t>& numbers) {
  const Step step = support_step(kernel, target(), items, static_cast<std::uint32_t>(buffers.size()), numbers);
  return launch(support_source().hash, step, std::move(buffers));
}

Launch Rig::pattern_launch(const Stretch& stretch, const PatternWords& pattern, std::uint32_t slot) {
  const auto words = static_cast<std::uint32_t>(stretch.piece.bytes / 4);
  std::vector<std::uint32_t> numbers{slot,
                                     words,
                                     stretch.begin,
                                     stretch.end,
                                     static_cast<std::uint32_t>(stretch.first),
                                     static_cast<std::uint32_t>(stretch.first >> 32)};
  for (const std::uint32_t field : pattern) numbers.push_back(field);
  return launch(SupportKernel::pattern, words, {stretch.piece, report()}, numbers);
}

std::vector<std::optional<std::uint32_t>> Rig::first_differences(
    std::span<const std::pair<Stretch, PatternWords>> wanted) {
  constexpr std::uint32_t none = ~0U;
  std::vector<Launch> launches;
  launches.reserve(wanted.size());
  for (std::uint32_t slot = 0; const auto& [stretch, pattern] : wanted)
    launches.push_back(pattern_launch(stretch, pattern, ++slot));
  std::vector<std::uint32_t> words(wanted.size(), none);
  report_->write(4, std::as_bytes(std::span(words)));
  run(std::move(launches));
  report_->read(4, std::as_writable_bytes(std::span(words)));
  std::vector<std::optional<std::uint32_t>> firsts(words.begin(), words.end());
  std::ranges::replace(firsts, none, std::nullopt);
  return firsts;
}

Nanoseconds Rig::run(const Sequence& sequence) {
  const Nanoseconds taken = time(*device_->record(sequence), 1).front();
  announce_(Phase::host);
  return taken;
}

void Rig::run(std::vector<Launch> launches) {
  if (!launches.empty()) run({.stream = target().streams.front(), .body = std::move(launches)});
}

std::vector<Nanoseconds> Rig::time(Recording& recording, std::uint32_t samples) {
  announce_(Phase::device);
  return recording.time(samples);
}

std::vector<Nanoseconds> Rig::time_singly(Recording& recording, std::uint32_t samples) {
  announce_(Phase::device);
  std::vector<Nanoseconds> times(samples);
  for (Nanoseconds& sample : times) sample = recording.time(1).front();
  return times;
}

const std::vector<Launch>& Rig::flush() {
  if (!flush_.empty()) return flush_;
  const std::uint64_t bytes = flush_bytes(target());
  flushed_ = device_->allocate(bytes, Memory::device);
  // Random contents, since a cache may hold zeros compressed.
  const PatternWords noise = pattern_of({.type = ElementType::f32}, {.kind = FillKind::uniform});
  std::vector<Launch> fills;
  std::vector<Launch> reads;
  for (std::uint64_t offset = 0; offset < bytes; offset += piece_bytes) {
    const BufferView piece{flushed_.get(), offset, std::min(piece_bytes, bytes - offset)};
    const auto words = static_cast<std::uint32_t>(piece.bytes / 4);
    fills.push_back(writing({piece, 0, words, offset / 4}, noise));
    reads.push_back(launch(SupportKernel::flush, words / 4, {piece, report()}, {words / 4}));
  }
  run(std::move(fills));
  return flush_ = std::move(reads);
}

BufferView Rig::report() { return {report_.get(), 0, 4ULL * report_words}; }

void Rig::trim_kernels(std::size_t keep) {
  if (kernels_.size() <= keep) return;
  flush_.clear();
  flushed_.reset();
  kernels_.clear();
}

}  // namespace ks
