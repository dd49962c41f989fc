#include <numeric>

#include "measure/gpu_lock.h"
#include "measure/notes.h"
#include "measure/pacer.h"
#include "tests/measure/fixture.h"

namespace ks::test {
namespace {

const std::string copy_manifest = R"(
  bytes = 512
  buffers = [{ name = "x", type = "f32", count = 64 }, { name = "y", type = "f32", count = 64, expect = "x" }]
  steps = [{ entry = "main", grid = 1, block = 64, args = ["x", "y"] }])";

const std::string copy_shader = R"(
  #include "scale.h"
  layout(binding = 0) buffer X { float x[]; };
  layout(binding = 1) buffer Y { float y[]; };
  void main() { y[gl_LocalInvocationID.x] = SCALE * x[gl_LocalInvocationID.x]; })";

class TimingTest : public MeasureTest {
 protected:
  Measure copying(const MeasureOptions& options = {.trials = 8}, const std::string& scale = "1.0") const {
    write_file("w/scale.h", "#define SCALE " + scale + "\n");
    return request(copy_manifest, copy_shader, options);
  }
};

TEST_F(TimingTest, EachTimingTakesExactlyTheTrialsAskedForInRounds) {
  Measure wanted = copying({.trials = 19});
  wanted.selection.set = {{"timing", {"cold", "hot", "host"}}};
  const std::vector<Outcome> all = outcomes(wanted);
  ASSERT_EQ(all.size(), 3U);
  for (const Outcome& outcome : all) {
    ASSERT_EQ(ending(outcome), "ok: ");
    const auto samples = [](std::size_t sum, const Round& round) { return sum + round.samples_ns.size(); };
    EXPECT_EQ(std::accumulate(outcome.rounds.begin(), outcome.rounds.end(), std::size_t{0}, samples), 19U);
    EXPECT_GE(outcome.rounds.size(), 6U);
    EXPECT_LT(outcome.time->low, outcome.time->median);
    EXPECT_GT(outcome.time->high, outcome.time->median);
    EXPECT_GT(outcome.metrics[Metric::timer_floor_ns].value(), 0);
    EXPECT_EQ(outcome.metrics[Metric::bytes], 512);
  }
}

TEST_F(TimingTest, TheCapOnWallTimeIsNamedWhenItEndsSampling) {
  const Outcome outcome = outcomes(copying({.precision = 1e-6, .max_time = Seconds(1e-6)})).at(0);
  EXPECT_EQ(outcome.rounds.size(), 3U);
  EXPECT_THAT(outcome.notes,
              testing::Contains(testing::ResultOf(english, testing::StartsWith("precision not reached"))));
}

TEST_F(TimingTest, AWatchedPairNearTheFloorTakesTwentyFourToThirtyTwoRounds) {
  Measure wanted = copying(MeasureOptions());
  wanted.stay_warm = true;
  wanted.against = engine.carry_out(wanted).runs.at(0).id;
  EXPECT_THAT(outcomes(wanted).at(0).rounds, testing::SizeIs(testing::Le(32)));
  wanted.options = {.precision = 0.4, .max_time = Seconds(60)};
  EXPECT_THAT(outcomes(wanted).at(0).rounds, testing::SizeIs(testing::Ge(24)));
}

TEST_F(TimingTest, OnceChecksAndTakesNoTime) {
  const Outcome outcome = outcomes(copying({.once = true})).at(0);
  EXPECT_EQ(outcome.check, Check::passed);
  EXPECT_FALSE(outcome.time);
}

TEST_F(TimingTest, TheCompileCacheIsUsedUntilAnIncludeChangesOrAnEntryIsDamaged) {
  const std::string shared_cache = std::getenv("XDG_CACHE_HOME");
  setenv("XDG_CACHE_HOME", (scratch() / "cache").c_str(), 1);
  const auto compile_time = [&] { return outcomes(copying()).at(0).metrics[Metric::compile_ns].value(); };
  const double first = compile_time();
  EXPECT_EQ(compile_time(), first) << "a cached binary keeps the time that it took";
  EXPECT_EQ(outcomes(copying({}, "2.0")).at(0).status, Status::wrong_result);
  for (const auto& entry : std::filesystem::directory_iterator(scratch() / "cache/kernelscope/kernels")) {
    std::filesystem::resize_file(entry, entry.file_size() / 2);
  }
  EXPECT_NE(compile_time(), first);
  setenv("XDG_CACHE_HOME", shared_cache.c_str(), 1);
}

TEST_F(TimingTest, ARunWaitsWhileAnotherProgramHoldsTheGpu) {
  std::optional<GpuLock> held(std::in_place, software_device.physical, [] { FAIL() << "nothing else holds it"; });
  engine.engine().submit(copying());
  Message waiting;
  while (waiting.empty()) waiting = engine.next<Progress>().waiting;
  EXPECT_EQ(english(waiting), "waiting for another run on " + software_device.id);
  held.reset();
  EXPECT_EQ(engine.stored(engine.next<RequestEnded>()).results.at(0).outcome.status, Status::ok);
}

TEST(Pacer, BringsFallenClocksBackAndGivesUpOnceWhenTheyStayLow) {
  using enum Pacer::Pace;
  double clock = 1;
  double ceiling = 2;
  int loads = 0;
  const auto load = [&] {
    ++loads;
    clock = std::min(ceiling, clock + 0.1);
    return Seconds(0.01);
  };
  Pacer pacer({[&] { return Nanoseconds(100 / clock); }, load}, false);
  EXPECT_EQ(clock, 2) << "an idle GPU is woken before its best is taken";
  EXPECT_EQ(pacer.look(true), full);

  clock = 0.4;
  EXPECT_EQ(pacer.look(false), low);
  EXPECT_EQ(pacer.look(true), restored);
  EXPECT_GT(clock, 1.9);

  clock = ceiling = 1.5;
  EXPECT_EQ(pacer.look(true), low);
  loads = 0;
  EXPECT_EQ(pacer.look(true), low);
  EXPECT_EQ(loads, 0);
  clock = 2.5;
  EXPECT_EQ(pacer.look(true), risen);
}

std::vector<std::string> doubts_about(const Job& job, double median_ns, const Metrics& metrics,
                                      const Circumstances& circumstances = {}) {
  const Outcome outcome{.time = Summary{.median = Nanoseconds(median_ns)}, .metrics = metrics};
  std::vector<std::string> heads;
  for (const Message& note : doubts(outcome, job, {.cache_bytes = 1000}, circumstances))
    heads.push_back(english(note).substr(0, 16));
  return heads;
}

TEST(Notes, EachDoubtIsRaisedOnlyWhenDeserved) {
  using testing::ElementsAre;
  Metrics metrics;
  metrics[Metric::timer_floor_ns] = 4000;
  metrics[Metric::peak_fraction] = 0.9;
  Job job{.buffers = {{.count = 100}}};
  EXPECT_THAT(doubts_about(job, 50'000, metrics), ElementsAre());
  EXPECT_THAT(doubts_about(job, 6000, metrics), ElementsAre("near the timer's"));
  EXPECT_THAT(doubts_about(job, 50'000, metrics, {.disturbance = {true, true}}),
              ElementsAre("the GPU's clocks", "another process "));
  job.timing = Timing::hot;
  metrics[Metric::peak_fraction] = 1.4;
  EXPECT_THAT(doubts_about(job, 50'000, metrics), ElementsAre("the working set ", "above the device"));
}

}  // namespace
}  // namespace ks::test
