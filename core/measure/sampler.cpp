#include "measure/sampler.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "stats/summary.h"

namespace ks {
namespace {

using namespace std::chrono_literals;

/// Long enough that handing a round over costs little, short enough that a group's rounds interleave finely.
constexpr Seconds round_length = 1200us;
constexpr std::uint32_t max_round_size = 16;

/// A hot sample lasts this long, so that the timer's floor of a few microseconds is lost in it.
constexpr Seconds hot_length = 2ms;
constexpr std::uint32_t max_hot_repeats = 256;

/// A power of two, so that reruns make the same choice.
std::uint32_t how_many_fit(Seconds each, Seconds room, std::uint32_t most) {
  return std::bit_floor(static_cast<std::uint32_t>(std::clamp(room / std::max<Seconds>(each, 1ns), 1.0, 1.0 * most)));
}

std::uint32_t repeats_of(Timing timing) {
  switch (timing) {
    case Timing::arch_lookup: return 1000;
    case Timing::enqueue:
    case Timing::back_to_back:
    case Timing::replay: return 100;
    default: return 1;
  }
}

bool on_device_clock(Method method) { return method == Method::queued || method == Method::replayed; }

void append(std::vector<Launch>& to, const std::vector<Launch>& more) { to.insert(to.end(), more.begin(), more.end()); }

}  // namespace

Method method_of(Timing timing) {
  switch (timing) {
    case Timing::hot:
    case Timing::replay: return Method::replayed;
    case Timing::host:
    case Timing::round_trip: return Method::round_trip;
    case Timing::enqueue: return Method::enqueue;
    case Timing::arch_lookup: return Method::lookup;
    default: return Method::queued;
  }
}

Sampler::Sampler(Rig& rig, Timing timing, StreamKind stream, const std::vector<Launch>& steps,
                 const std::vector<Launch>& resets, const MeasureOptions& options, std::optional<Nanoseconds> floor)
    : rig_(rig),
      options_(options),
      floor_(floor),
      sequence_{stream, method_of(timing), resets, steps, repeats_of(timing)} {
  // The flush also keeps the device busy while the host queues what follows, so no launch gap falls inside a sample.
  if (timing == Timing::cold || timing == Timing::hot) append(sequence_.setup, rig.flush());
  if (timing == Timing::hot) {
    append(sequence_.setup, steps);
    append(sequence_.setup, resets);
    // A kernel that works in place would meet its own output on a second pass.
    if (resets.empty()) sequence_.repeats = how_many_fit(rig.run(sequence_), hot_length, max_hot_repeats);
  }
  recording_ = rig.device().record(sequence_);
  warm_up();
}

std::vector<double> Sampler::take(std::uint32_t samples) {
  const auto start = Clock::now();
  // A sample reads up to 0.8 us more while others are queued behind it, so each goes to the device alone. Where no
  // setup covers the host's launch gap, the sample before has to.
  const std::vector<Nanoseconds> times =
      sequence_.setup.empty() ? rig_.time(*recording_, samples) : rig_.time_singly(*recording_, samples);
  spent_ += Clock::now() - start;
  std::vector<double> each(times.size());
  // A coarse clock can read no time at all, which no kernel takes.
  const Nanoseconds least = on_device_clock(sequence_.method) ? rig_.device().tick() : 1ns;
  std::ranges::transform(times, each.begin(), [&](Nanoseconds time) {
    return std::round(std::max(time, least).count()) / sequence_.repeats;
  });
  return each;
}

void Sampler::warm_up() {
  double best = take(1).front();
  Seconds cheapest = spent_;
  while (spent_ < options_.max_time / 4) {
    const std::uint32_t samples = how_many_fit(cheapest, round_length / 4, max_round_size);
    const Seconds before = spent_;
    const double now = median(take(samples));
    cheapest = std::min(cheapest, (spent_ - before) / samples);
    if (now > 0.98 * best) break;
    best = now;
  }
  near_floor_ = floor_ && floor_->count() > 0.1 * best;
  round_size_ = how_many_fit(cheapest, round_length, max_round_size);
  if (options_.trials != 0) {
    round_size_ = std::clamp(options_.trials / usual_rounds, 1U,
                             std::max(round_size_, how_many_fit(cheapest, 100ms, Recording::max_samples)));
  }
}

/// Near the timer's floor, whole rounds fall at either of two times some percent apart, and a few can all fall at one.
/// So such a pair takes more rounds, and shorter ones.
void Sampler::pair_up() {
  paired_ = true;
  if (near_floor_ && options_.trials == 0) round_size_ = std::min(round_size_, max_round_size / 2);
}

void Sampler::take_round() {
  const std::uint32_t size = options_.trials == 0 ? round_size_ : std::min(round_size_, options_.trials - samples_);
  rounds_.push_back({take(size)});
  samples_ += size;
  const std::size_t fewest = paired_ && near_floor_ ? patient_rounds : 1;
  // Deciding costs time in proportion to the samples, so it is done less often as they grow.
  const bool due = options_.trials != 0
                       ? samples_ == options_.trials
                       : rounds_.size() >= std::max(next_decision_, fewest) || spent_ >= options_.max_time;
  if (!due && rounds_.size() != awaited_rounds) return;
  next_decision_ = rounds_.size() + 1 + rounds_.size() / 16;
  state_ = stop_rule(paired_ ? within_one_process(summary()) : summary(), spent_, options_, awaited_);
}

void Sampler::retake_rounds(std::size_t count) {
  const std::size_t kept = rounds_.size() - std::min(count, rounds_.size());
  spent_ *= static_cast<double>(kept) / static_cast<double>(rounds_.size());
  for (; rounds_.size() > kept; rounds_.pop_back())
    samples_ -= static_cast<std::uint32_t>(rounds_.back().samples_ns.size());
  next_decision_ = 1;
  state_ = Sampling::go_on;
}

void Sampler::mark_last_round_disturbed() { rounds_.back().disturbed = true; }

Summary Sampler::summary() const {
  const bool device_clock = on_device_clock(sequence_.method);
  // Launches handed over one by one run at the host's pace, whichever clock reads it.
  const bool host_paced = !device_clock || (sequence_.method == Method::queued && sequence_.repeats > 1);
  const Nanoseconds tick = (device_clock ? rig_.device().tick() : 1ns) / sequence_.repeats;
  if (rig_.target().software) return summarize(rounds_, tick, process_error::software_device);

  const double overhead = floor_ ? std::min(1.0, floor_->count() / median(rounds_.front().samples_ns)) : 1.0;
  double overhead_error = host_paced ? process_error::host_overhead : process_error::device_overhead;
  if (sequence_.method == Method::replayed) overhead_error /= sequence_.repeats;
  return summarize(rounds_, tick, std::hypot(process_error::kernel, overhead * overhead_error));
}

}  // namespace ks
