#include "measure/notes.h"

#include <cmath>

#include "stats/shape.h"

namespace ks {
namespace {

long percent(double fraction) { return std::lround(100 * fraction); }

bool fits_in_cache(const Job& job, const Target& target) {
  std::uint64_t bytes = 0;
  for (const BufferPlan& buffer : job.buffers) bytes += buffer.bytes();
  return bytes != 0 && bytes <= target.cache_bytes;
}

}  // namespace

std::vector<Message> doubts(const Outcome& outcome, const Job& job, const Target& target,
                            const Circumstances& circumstances) {
  const Summary& time = *outcome.time;
  std::vector<Message> notes;
  if (const double share = outcome.metrics[Metric::timer_floor_ns].value_or(0) / time.median.count(); share > 0.25) {
    notes.push_back(message("near the timer's floor: an empty kernel reads %1% of this time", percent(share)));
  }
  const bool only_computes = job.flops > 0 && job.bytes == 0;
  if (job.timing != Timing::cold && !only_computes && fits_in_cache(job, target)) {
    notes.push_back(message("the working set fits in the L2 cache, so this is not the speed of memory"));
  }
  if (const double share = outcome.metrics[Metric::peak_fraction].value_or(0); share > 1) {
    notes.push_back(
        message("above the device's peak: %1% of its bandwidth, so a cache helps or the manifest's bytes are too many",
                percent(share)));
  }
  if (job.timing == Timing::hot && circumstances.in_place) {
    notes.push_back(message("the kernel works in place, so each hot sample is a single launch"));
  }
  if (const auto change = drift(outcome.rounds)) {
    notes.push_back(message("drifting: the last rounds took %1% of the time of the first", percent(1 + *change)));
  } else if (const auto modes = two_modes(outcome.rounds, time.tick)) {
    notes.push_back(
        message("two modes: the samples gather at two times, %1% apart", percent(modes->high / modes->low - 1)));
  }
  if (circumstances.disturbance.clocks_dropped)
    notes.push_back(message("the GPU's clocks dropped while this was measured"));
  if (circumstances.disturbance.other_process) notes.push_back(message("another process was on the GPU"));
  if (circumstances.ending == Sampling::out_of_time)
    notes.push_back(message("precision not reached: the cap on wall time ended the sampling"));
  if (circumstances.ending == Sampling::out_of_patience) {
    notes.push_back(message("precision not reached: watch mode stops early unless the time cap is raised"));
  }
  if (circumstances.ending == Sampling::at_its_limit) {
    notes.push_back(message("precision not reached: such times differ more than that from one process to the next"));
  }
  return notes;
}

}  // namespace ks
