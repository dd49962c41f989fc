#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <numeric>
#include <set>

#include "check/findings.h"
#include "check/matmul.h"
#include "check/references.h"

namespace ks {
namespace {

Job matmul_job(const MatmulReference& shape, ElementType output = ElementType::f32) {
  const Fill small{FillKind::integers, 4};
  return {
      .buffers = {
          {"a", ElementType::f16, shape.m * shape.k, small},
          {"b", ElementType::i8, shape.k * shape.n, small},
          {"c", output, shape.m * shape.n, shape.accumulate ? small : Fill(), {}, true, false, Expectation{shape}}}};
}

std::vector<double> whole(const HostArray& array, std::uint64_t count) {
  std::vector<double> values(count);
  array(0, values);
  return values;
}

std::vector<double> start_of(const BufferPlan& buffer) {
  return whole(contents(buffer, buffer.fill, {}), buffer.count);
}

double plain_element(const MatmulReference& shape, const std::vector<double>& a, const std::vector<double>& b,
                     std::uint64_t index) {
  const std::uint64_t row = index / shape.n;
  const std::uint64_t column = index % shape.n;
  double sum = 0;
  for (std::uint64_t j = 0; j < shape.k; ++j) {
    sum += a[shape.transpose_a ? j * shape.m + row : row * shape.k + j] *
           b[shape.transpose_b ? column * shape.k + j : j * shape.n + column];
  }
  return sum;
}

RC_GTEST_PROP(Matmul, EqualsThePlainTripleLoop, (bool transpose_a, bool transpose_b, bool accumulate)) {
  const auto side = rc::gen::element<std::uint64_t>(1, 2, 7, 97);
  const MatmulReference shape{0,           1,           *side,     *side, *rc::gen::element<std::uint64_t>(1, 13, 201),
                              transpose_a, transpose_b, accumulate};
  const Job job = matmul_job(shape);
  const std::vector<double> a = start_of(job.buffers[0]);
  const std::vector<double> b = start_of(job.buffers[1]);
  std::vector<double> plain = accumulate ? start_of(job.buffers[2]) : std::vector<double>(shape.m * shape.n);
  for (std::uint64_t i = 0; i < plain.size(); ++i) plain[i] += plain_element(shape, a, b, i);
  RC_ASSERT(whole(References().expected(job, job.buffers[2], Inputs::checked, {}), plain.size()) == plain);
}

TEST(Matmul, ALargeProductIsSampledOnEveryEdgeAndInEveryTile) {
  const MatmulReference shape{0, 1, 1003, 901, 300};
  const Job job = matmul_job(shape);
  const std::vector<double> a = start_of(job.buffers[0]);
  const std::vector<double> b = start_of(job.buffers[1]);
  const std::vector<double> sampled =
      whole(References().expected(job, job.buffers[2], Inputs::checked, {}), shape.m * shape.n);
  std::set<std::pair<std::uint64_t, std::uint64_t>> tiles;
  for (std::uint64_t i = 0; i < sampled.size(); ++i) {
    const std::uint64_t row = i / shape.n;
    const std::uint64_t column = i % shape.n;
    const bool edge = row == 0 || row == shape.m - 1 || column == 0 || column == shape.n - 1;
    if (sampled[i] == not_sampled && !edge) continue;
    ASSERT_EQ(sampled[i], plain_element(shape, a, b, i)) << row << ", " << column;
    tiles.emplace(row / 8, column / 8);
  }
  EXPECT_EQ(tiles.size(), 126U * 113U);
  EXPECT_THAT(sampled, testing::Contains(not_sampled));
}

TEST(Tolerance, SmallIntegersAreExactWhileTheAccumulatorHoldsTheirSums) {
  const auto tolerance = [](std::uint64_t k, ElementType output) {
    const Job job = matmul_job({0, 1, 1, 1, k}, output);
    return tolerance_of(job, job.buffers[2], Inputs::checked);
  };
  EXPECT_EQ(tolerance(8192, ElementType::f32), 0);
  EXPECT_EQ(tolerance(128, ElementType::f16), 0);
  EXPECT_GT(tolerance(129, ElementType::f16), 0);
}

RC_GTEST_PROP(References, ARememberedFormulaIsNeverGivenForAnother, ()) {
  References shared;
  for (int i = 0; i < 12; ++i) {
    const auto fill = [] { return *rc::gen::element(Fill{FillKind::integers, 4}, Fill{FillKind::integers, 9}); };
    const FormulaReference formula{*rc::gen::element<std::string>("a * x", "a + at(x, 1)"),
                                   {{"a", *rc::gen::element(2.0, 3.0)}}};
    const Job job{
        .buffers = {
            {"x", *rc::gen::element(ElementType::f32, ElementType::i8), 20, fill(), fill()},
            {.name = "y", .count = *rc::gen::element<std::uint64_t>(10, 20), .expectation = Expectation{formula}}}};
    const BufferPlan& y = job.buffers[1];
    const Inputs inputs = *rc::gen::element(Inputs::checked, Inputs::timed);
    const std::vector<double> x = whole(contents(job.buffers[0], fill_of(job.buffers[0], inputs), {}), y.count);
    const double a = formula.constants[0].second;
    std::vector<double> wanted(y.count, a + x[1]);
    if (formula.formula == "a * x") std::ranges::transform(x, wanted.begin(), [&](double each) { return a * each; });
    RC_ASSERT(whole(shared.expected(job, y, inputs, {}), y.count) == wanted);
  }
}

TEST(References, ALongFormulaIsRightInEveryPart) {
  const Job job{.buffers = {{.name = "y", .count = 50'001, .expectation = Expectation{FormulaReference{"index"}}}}};
  std::vector<double> wanted(50'001);
  std::iota(wanted.begin(), wanted.end(), 0);
  EXPECT_EQ(whole(References().expected(job, job.buffers[0], Inputs::timed, {}), wanted.size()), wanted);
}

Agreement agreement(const std::vector<float>& actual, const std::vector<double>& expected, double tolerance) {
  return compare(ElementType::f32, std::as_bytes(std::span(actual)), 0,
                 stored_array(ElementType::f64, std::as_bytes(std::span(expected))), tolerance);
}

TEST(Compare, FindsTheFirstOfManyWrongElements) {
  std::vector<float> actual(200'000, 1);
  actual[150'000] = actual[70'000] = 1.001F;
  const Agreement found = agreement(actual, std::vector<double>(actual.size(), 1), 1e-4);
  EXPECT_EQ(found.mismatches, 2U);
  EXPECT_EQ(found.first->index, 70'000U);
}

TEST(Compare, NanPassesNoTolerance) {
  EXPECT_EQ(agreement({NAN}, {1}, INFINITY).mismatches, 1U);
  EXPECT_EQ(agreement({NAN}, {not_sampled}, 1).mismatches, 1U);
  const BufferPlan output{.name = "out", .count = 1, .expectation = Expectation{KernelReference{}}};
  EXPECT_THAT(english(describe_disagreement(agreement({NAN}, {NAN}, 0), output, {}).value()),
              testing::HasSubstr("no finite number"));
}

}  // namespace
}  // namespace ks
