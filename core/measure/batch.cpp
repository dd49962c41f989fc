#include "measure/batch.h"

#include <algorithm>
#include <list>
#include <random>

#include "measure/metrics.h"
#include "measure/notes.h"
#include "measure/sampler.h"

namespace ks {
namespace {

using namespace std::chrono_literals;

constexpr Seconds batch_length = 1s;
constexpr int max_retakes = 8;

Pacer::Kernels pacing_kernels(Rig& rig) {
  const auto spin = [&rig](std::uint32_t turns) {
    return rig.launch(SupportKernel::spin, 1000, {rig.report()}, {turns});
  };
  const StreamKind stream = rig.target().streams.front();
  constexpr std::uint32_t turns = 8000;  // About 60 us at 2 GHz.
  // The first launch covers the host's gap before the second. Another process can only add time, so the least counts.
  const auto probe = [=, &rig] {
    return std::ranges::min(
        rig.time(*rig.device().record({.stream = stream, .setup = {spin(turns / 2)}, .body = {spin(turns)}}), 2));
  };
  return {probe, [=, &rig] { return Seconds(rig.run({.stream = stream, .body = {spin(100 * turns)}})); }};
}

bool is_operation(Timing timing) { return timing >= Timing::arch_lookup; }

/// A case that passed its check and is being timed.
struct Entrant {
  std::uint32_t job = 0;
  Trial trial;
  Outcome outcome;
  Circumstances circumstances;
  std::optional<Sampler> sampler;
  std::mt19937::result_type turn = 0;
  bool done = false;
};

class Batch {
 public:
  Batch(Bench& bench, const RunGroup& group, const BatchListener& listener)
      : bench_(bench), rig_(bench.rig), group_(group), options_(group.options), listener_(listener) {}

  /// Returns the jobs whose arrays were found damaged afterwards, when another's kernel may have done it.
  std::vector<std::uint32_t> run(std::span<const std::uint32_t> jobs) {
    admit(jobs);
    alone_ = entrants_.size() == 1;
    if (!entrants_.empty()) pace(true);
    for_each_entrant([&](Entrant& entrant) { warm_up(entrant); });
    while (!entrants_.empty()) {
      draw_turns();
      for_each_entrant([&](Entrant& entrant) { take_round(entrant); });
      if (retake_if_clocks_moved()) continue;
      for_each_entrant([&](Entrant& entrant) {
        if (!team_goes_on(entrant)) conclude(entrant);
      });
    }
    return suspects_;
  }

 private:
  void admit(std::span<const std::uint32_t> jobs) {
    const auto start = Clock::now();
    for (const std::uint32_t job : jobs) {
      const bool follows_team_mate = !entrants_.empty() && group_.teams[entrants_.back().job] == group_.teams[job];
      if (!entrants_.empty() && !follows_team_mate && (Clock::now() - start) + sampling_ahead_ > batch_length) return;
      bench_.arrays.trim(group_.jobs[job]);
      const std::uint64_t needed = bench_.arrays.bytes() + bench_.arrays.missing_bytes(group_.jobs[job]);
      if (!entrants_.empty() && !follows_team_mate && needed > comfortable_bytes()) return;

      listener_.turn_to(job);
      std::optional<Outcome> failure = attempt([&] { check(job, needed); });
      if (failure && failure->status == Status::out_of_memory && !entrants_.empty()) return;
      if (failure) listener_.finished(job, std::move(*failure));
    }
  }

  /// Leaves room for whatever else uses the memory, which on a software device is the host's.
  [[nodiscard]] std::uint64_t comfortable_bytes() const {
    return rig_.target().software ? 512 << 20 : rig_.info().memory_bytes / 2;
  }

  void check(std::uint32_t index, std::uint64_t needed_bytes) {
    const Job& job = group_.jobs[index];
    Outcome outcome{.status = Status::ok, .metrics = compile_metrics(job, rig_.programs())};
    if (const std::uint64_t memory = rig_.info().memory_bytes; memory != 0 && needed_bytes > memory) {
      throw CaseFailure(Status::out_of_memory,
                        message("needs %1 MiB of memory; the device has %2", needed_bytes >> 20, memory >> 20));
    }
    Trial trial(rig_, bench_.arrays, bench_.references, job);
    const Trial::Findings findings = trial.check();
    outcome.check = findings.check;
    add_launch_metrics(outcome.metrics, trial, rig_.target());
    if (is_operation(job.timing) && job.buffers.empty()) {
      check_delivery(rig_, job.stream, method_of(job.timing));
      outcome.check = Check::passed;
    }
    if (job.timing == Timing::none || options_.once) return listener_.finished(index, std::move(outcome));

    const double samples = options_.trials != 0 ? options_.trials : usual_rounds;
    sampling_ahead_ += samples * findings.launch_time;
    entrants_.push_back({index, std::move(trial), std::move(outcome)});
  }

  void warm_up(Entrant& entrant) {
    listener_.turn_to(entrant.job);
    const Job& job = entrant.trial.job();
    const std::vector<Launch> resets = entrant.trial.resets();
    entrant.circumstances.in_place = !resets.empty();
    std::optional<Nanoseconds> floor;
    if (!is_operation(job.timing)) {
      // A hot sample of one launch holds the whole floor, as a cold one does.
      const bool single = job.timing == Timing::hot && !resets.empty();
      floor = timer_floor(single ? Timing::cold : job.timing, job.stream);
      entrant.outcome.metrics[Metric::timer_floor_ns] = floor->count();
    }
    entrant.trial.fill_for_timing();
    entrant.sampler.emplace(rig_, job.timing, job.stream, entrant.trial.steps(), resets, options_, floor);
    if (std::ranges::count(group_.teams, group_.teams[entrant.job]) > 1) entrant.sampler->pair_up();
    if (group_.awaited) entrant.sampler->hurry();
  }

  Nanoseconds timer_floor(Timing timing, StreamKind stream) {
    if (!bench_.timer_floors.contains({timing, stream})) {
      Sampler sampler(rig_, timing, stream, {rig_.launch(SupportKernel::empty, 1, {}, {})}, {}, {}, std::nullopt);
      sampler.take_round();
      bench_.timer_floors[{timing, stream}] = sampler.summary().median;
    }
    return bench_.timer_floors.at({timing, stream});
  }

  /// In a fixed order, whatever a case's place or its predecessor does to it would pass for a part of its time.
  void draw_turns() {
    for (Entrant& entrant : entrants_) entrant.turn = lots_();
    entrants_.sort([](const Entrant& one, const Entrant& other) { return one.turn < other.turn; });
  }

  void take_round(Entrant& entrant) {
    if (entrant.sampler->state() == Sampling::trials_taken) return;
    listener_.turn_to(entrant.job);
    entrant.sampler->take_round();
    const Disturbance seen = bench_.monitor.look();
    if (seen.any()) entrant.sampler->mark_last_round_disturbed();
    entrant.circumstances.disturbance.clocks_dropped |= seen.clocks_dropped;
    entrant.circumstances.disturbance.other_process |= seen.other_process;
  }

  Pacer::Pace pace(bool restore) {
    if (rig_.target().software) return Pacer::Pace::full;
    if (!bench_.pacer) bench_.pacer.emplace(pacing_kernels(rig_), bench_.monitor.is_awake());
    return bench_.pacer->look(restore);
  }

  /// Rounds from before the clocks were up are warm-up. Where they keep falling, the rounds stand and say so.
  bool retake_if_clocks_moved() {
    const Pacer::Pace now = pace(retakes_ < max_retakes);
    if (now == Pacer::Pace::full) return false;
    const bool retake = now != Pacer::Pace::low && retakes_++ < max_retakes;
    for (Entrant& entrant : entrants_) {
      if (retake) {
        entrant.sampler->retake_rounds(now == Pacer::Pace::risen ? entrant.sampler->rounds().size() : 1);
      } else {
        entrant.sampler->mark_last_round_disturbed();
        entrant.circumstances.disturbance.clocks_dropped = true;
      }
    }
    return retake;
  }

  [[nodiscard]] bool team_goes_on(const Entrant& entrant) const {
    return std::ranges::any_of(entrants_, [&](const Entrant& other) {
      return group_.teams[other.job] == group_.teams[entrant.job] && other.sampler->state() == Sampling::go_on;
    });
  }

  void conclude(Entrant& entrant) {
    listener_.turn_to(entrant.job);
    entrant.done = true;
    Outcome& outcome = entrant.outcome;
    try {
      outcome.metrics[Metric::relative_error] = entrant.trial.check_again().relative_error;
    } catch (const CaseFailure& failure) {
      if (failure.status() != Status::wrong_result || alone_) throw;
      return suspects_.push_back(entrant.job);
    }
    const Job& job = entrant.trial.job();
    outcome.time = entrant.sampler->summary();
    outcome.rounds = entrant.sampler->rounds();
    if (const double peak = rig_.target().bytes_per_second; job.bytes > 0 && peak > 0) {
      outcome.metrics[Metric::peak_fraction] = job.bytes / Seconds(outcome.time->median).count() / peak;
    }
    entrant.circumstances.ending = entrant.sampler->state();
    outcome.notes = doubts(outcome, job, rig_.target(), entrant.circumstances);
    listener_.finished(entrant.job, std::move(outcome));
  }

  /// Ends an entrant whose step fails, and drops those that are done.
  void for_each_entrant(const std::function<void(Entrant&)>& step) {
    for (Entrant& entrant : entrants_) {
      if (std::optional<Outcome> failure = attempt([&] { step(entrant); })) {
        entrant.done = true;
        listener_.finished(entrant.job, std::move(*failure));
      }
    }
    entrants_.remove_if([](const Entrant& entrant) { return entrant.done; });
  }

  /// The outcome that a failure of `work` gives its case.
  std::optional<Outcome> attempt(const std::function<void()>& work) const try {
    work();
    return std::nullopt;
  } catch (const CaseFailure& failure) {
    if (failure.status() == Status::device_fault || failure.status() == Status::timeout) throw;
    Outcome outcome = failure.outcome();
    if (dynamic_cast<const WrongValues*>(&failure) != nullptr && rig_.target().software) {
      outcome.notes.push_back(message(
          "lavapipe ends a shader's loops after 65,535 iterations, so a correct kernel with longer ones fails too"));
    }
    return outcome;
  } catch (const Error& error) {
    return CaseFailure(Status::compile_error, error.reason()).outcome();
  } catch (const std::bad_alloc&) {
    return CaseFailure(Status::out_of_memory, message("the host ran out of memory")).outcome();
  }

  Bench& bench_;
  Rig& rig_;
  const RunGroup& group_;
  const MeasureOptions& options_;
  const BatchListener& listener_;
  std::list<Entrant> entrants_;
  Seconds sampling_ahead_{};
  bool alone_ = false;
  int retakes_ = 0;
  std::mt19937 lots_{std::random_device()()};
  std::vector<std::uint32_t> suspects_;
};

}  // namespace

void measure_batch(Bench& bench, const RunGroup& group, std::span<const std::uint32_t> jobs,
                   const BatchListener& listener) {
  for (const std::uint32_t suspect : Batch(bench, group, listener).run(jobs))
    Batch(bench, group, listener).run({&suspect, 1});
}

}  // namespace ks
