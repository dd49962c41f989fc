#pragma once

#include <memory>
#include <vector>

#include "measure/rig.h"
#include "stats/stop_rule.h"

namespace ks {

/// How the samples of a timing, or of one of the launch workload's operations, are taken.
Method method_of(Timing timing);

/// The only timing loop: takes one case's samples, a round at a time.
class Sampler {
 public:
  /// `resets` put in-place arrays back before each sample. `floor` is what an empty kernel reads, where that is a part
  /// of the time and not all of it. Warms up until the times level off.
  Sampler(Rig& rig, Timing timing, StreamKind stream, const std::vector<Launch>& steps,
          const std::vector<Launch>& resets, const MeasureOptions& options, std::optional<Nanoseconds> floor);

  /// Samples for a verdict against a case in the same rounds, for which more of them still help.
  void pair_up();

  /// Samples for someone who is waiting, which stop_rule() weighs against precision.
  void hurry() { awaited_ = true; }

  void take_round();
  void mark_last_round_disturbed();

  /// Counts the last rounds, at most `count`, as warm-up.
  void retake_rounds(std::size_t count);

  [[nodiscard]] Sampling state() const { return state_; }
  [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }
  [[nodiscard]] Summary summary() const;

 private:
  /// Per pass over the steps.
  std::vector<double> take(std::uint32_t samples);
  void warm_up();

  Rig& rig_;
  MeasureOptions options_;
  std::optional<Nanoseconds> floor_;
  Sequence sequence_;
  std::unique_ptr<Recording> recording_;
  std::uint32_t round_size_ = 1;
  Seconds spent_{};
  std::vector<Round> rounds_;
  std::uint32_t samples_ = 0;
  std::size_t next_decision_ = 1;
  bool near_floor_ = false;
  bool paired_ = false;
  bool awaited_ = false;
  Sampling state_ = Sampling::go_on;
};

}  // namespace ks
