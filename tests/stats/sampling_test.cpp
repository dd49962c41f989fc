#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <functional>
#include <random>

#include "stats/shape.h"
#include "stats/stop_rule.h"
#include "stats/summary.h"

namespace ks {
namespace {

using Random = std::mt19937_64;

double normal(Random& random) { return std::normal_distribution()(random); }

/// A kind of samples around 40 µs. `round` counts from 0.
struct Kind {
  std::string name;
  std::function<double(Random&, int round)> draw;
  Nanoseconds tick{};
};

void PrintTo(const Kind& kind, std::ostream* out) { *out << kind.name; }  // NOLINT(readability-identifier-naming)

const Kind plain{"normal", [](Random& random, int) { return 40'000 * (1 + 0.03 * normal(random)); }};
const Kind skewed{"skewed", [](Random& random, int) { return 39'000 + 1000 * std::exp(normal(random)); }};
const Kind two_mode{"two_mode",
                    [](Random& random, int) { return (random() % 5 < 3 ? 40'000 : 52'000) + 200 * normal(random); }};
const Kind quantised{"quantised",
                     [](Random& random, int) { return 1024 * std::round((40'400 + 300 * normal(random)) / 1024); },
                     Nanoseconds(1024)};
const Kind drifting{"drifting",
                    [](Random& random, int round) { return 40'000 * (1 + 0.01 * round + 0.002 * normal(random)); }};

struct Sampled {
  std::vector<Round> rounds;
  Summary summary;
  Sampling ending = Sampling::go_on;
};

/// One process's measurement, in which each round takes 10 ms and shifts its four samples alike.
Sampled sample(const Kind& kind, std::uint64_t seed, const MeasureOptions& options = {}, bool awaited = false) {
  Random random(seed);
  const double process = std::exp(process_error::kernel * normal(random));
  Sampled sampled;
  for (int round = 0; sampled.ending == Sampling::go_on; ++round) {
    const double shift = kind.tick.count() > 0 ? 1 : process * std::exp(0.003 * normal(random));
    Round& taken = sampled.rounds.emplace_back();
    for (int i = 0; i < 4; ++i) taken.samples_ns.push_back(shift * kind.draw(random, round));
    sampled.summary = summarize(sampled.rounds, kind.tick);
    sampled.ending = stop_rule(sampled.summary, Seconds(0.01 * (round + 1)), options, awaited);
  }
  return sampled;
}

class Intervals : public testing::TestWithParam<Kind> {};

TEST_P(Intervals, HoldTheMedianOfAllRerunsNineTimesInTen) {
  std::vector<Summary> reruns;
  std::vector<double> medians(300);
  for (std::uint64_t seed = 0; seed < medians.size(); ++seed)
    medians[seed] = reruns.emplace_back(sample(GetParam(), seed).summary).median.count();
  const Nanoseconds overall(median(medians));
  EXPECT_GE(
      std::ranges::count_if(reruns, [&](const Summary& one) { return one.low <= overall && overall <= one.high; }),
      270);
}

TEST_P(Intervals, SamplingEndsAsPreciseOnlyWhenItIs) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const auto [rounds, summary, ending] = sample(GetParam(), seed);
    EXPECT_GE(rounds.size(), 6U);
    EXPECT_LE(rounds.size(), 41U) << "the cap is 40 rounds' time";
    if (ending == Sampling::precise) {
      EXPECT_LE(summary.high - summary.median, std::max(0.01001 * summary.median, 1.5 * summary.tick));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Samples, Intervals, testing::Values(plain, skewed, two_mode, quantised, drifting),
                         testing::PrintToStringParamName());

RC_GTEST_PROP(StopRule, SpreadAloneDoesNotKeepSamplingGoing, (std::uint64_t seed)) {
  const Sampled sampled = sample(plain, seed, {.max_time = Seconds(5)});
  RC_ASSERT(sampled.ending == Sampling::precise);
  RC_ASSERT(sampled.summary.noise > 0.01);
}

RC_GTEST_PROP(StopRule, ADriftIsNeverCalledPreciseAndIsNoticed, (std::uint64_t seed)) {
  const Sampled sampled = sample(drifting, seed);
  RC_ASSERT(sampled.ending == Sampling::out_of_time);
  RC_ASSERT(drift(sampled.rounds).value_or(0) > 0.1);
}

RC_GTEST_PROP(StopRule, ACoarseClockIsPreciseAtOneTick, (std::uint64_t seed)) {
  const Sampled sampled = sample(quantised, seed, {.precision = 0.001});
  RC_ASSERT(sampled.ending == Sampling::precise);
  RC_ASSERT(sampled.summary.high - sampled.summary.median >= quantised.tick);
}

RC_GTEST_PROP(StopRule, AnAwaitedResultStopsEarlyUnlessMoreWasAskedFor, (std::uint64_t seed)) {
  const Sampled hurried = sample(drifting, seed, {}, true);
  RC_ASSERT(hurried.ending == Sampling::out_of_patience);
  RC_ASSERT(hurried.rounds.size() == awaited_rounds);
  RC_ASSERT(sample(drifting, seed, {.max_time = Seconds(0.5)}, true).rounds.size() == 50U);
  RC_ASSERT(sample(drifting, seed, {.precision = 0.009}, true).ending == Sampling::out_of_time);
}

TEST(StopRule, StopsWhenMoreRoundsCannotReachThePrecision) {
  const std::vector<Round> rounds(usual_rounds, Round{{100, 101, 102}});
  EXPECT_EQ(stop_rule(summarize(rounds, {}, process_error::host_overhead), {}, {}), Sampling::at_its_limit);
}

TEST(StopRule, TrialsOverrideTimeAndPrecision) {
  const Sampled sampled = sample(plain, 1, {.max_time = Seconds(0.01), .trials = 400});
  EXPECT_EQ(sampled.ending, Sampling::trials_taken);
  EXPECT_EQ(sampled.summary.samples, 400U);
}

TEST(Shape, TwoModesAndDriftAreFoundAndRarelyImagined) {
  const auto count = [](const Kind& kind, const auto& found) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed)
      times += found(sample(kind, seed, {.trials = 64}).rounds, kind.tick) ? 1 : 0;
    return times;
  };
  const auto drifts = [](const std::vector<Round>& rounds, Nanoseconds /*tick*/) { return drift(rounds); };
  EXPECT_GE(count(two_mode, two_modes), 98);
  for (const Kind& calm : {plain, skewed, quantised}) {
    EXPECT_LE(count(calm, two_modes), 1) << calm.name;
    EXPECT_LE(count(calm, drifts), 1) << calm.name;
  }
}

TEST(Summary, DisturbedRoundsAreLeftOutOnlyWhileEnoughOthersRemain) {
  std::vector<Round> rounds(7, Round{{200}, true});
  EXPECT_EQ(summarize(rounds, {}).median.count(), 200);
  rounds.insert(rounds.end(), 6, Round{{100}});
  EXPECT_EQ(summarize(rounds, {}).median.count(), 100);
  EXPECT_EQ(summarize(rounds, {}).samples, 13U);
}

}  // namespace
}  // namespace ks
