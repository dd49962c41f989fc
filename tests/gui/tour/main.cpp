// Works the real window from a script, offscreen: to run a preset through it on a machine with a GPU, and to make the
// pictures in the docs.

#include <QTemporaryDir>
#include <fstream>
#include <iostream>
#include <map>

#include "model/text.h"
#include "tests/gui/driver/user.h"

namespace ks::test {
namespace {

constexpr const char* usage = R"(Usage: window_tour DATABASE WORKER_FOLDER WIDTHxHEIGHT STEP...

Each step is a word and its arguments, with "|" between them:
  devices|cuda:0|vulkan:0    choose|Preset|gemv     run             picture|FILE.png
  click|BUTTON               press|Ctrl+2           type|FIELD|TEXT menu|View|Colours|Dark
  row|Results|WORD...        sort|Results|COLUMN    drop|FILE       file|FILE
  print|Results              wait|SECONDS           save|SOURCE

"wait" also waits for a run's end. "save" adds a comment to a watched source, and prints the time to the verdict.
The exit status is 1 if a step cannot be done, or a case of a run fails.
)";

void run_and_check(User& user) {
  const auto before = user.session.explorer.run();
  user.run();
  const gui::SnapshotPtr& snapshot = user.session.explorer.snapshot();
  if (user.session.explorer.run() == before) throw std::runtime_error("nothing ran:\n" + user.labels().toStdString());
  const RunInfo& run = snapshot->run.info;
  std::cout << "run " << run.id << ": " << run.finished << " of " << run.cases << " cases, " << run.failed
            << " failed\n";
  if (run.failed > 0 || run.finished < run.cases) throw std::runtime_error("the run did not pass");
}

void wait(User& user, Seconds at_least) {
  const auto end = Clock::now() + at_least;
  user.wait_until([&] { return Clock::now() >= end; }, "the pause");
  user.wait_for_run();
}

void save_and_time(User& user, const std::string& source) {
  const RunId before = user.session.explorer.run().value();
  const QString verdict = QString(" against #%1").arg(before + 1);
  const auto start = Clock::now();
  std::ofstream(source, std::ios::app) << "// After run " << before << ".\n";
  user.wait_until([&] { return user.labels().contains(verdict); }, "a verdict");
  std::cout << "save to verdict: " << Seconds(Clock::now() - start).count() << " s\n";
}

void take_step(User& user, const std::string& step) {
  std::vector<std::string> words = split(step, '|');
  const std::string verb = words.front();
  words.erase(words.begin());
  const auto text = [&](std::size_t i) { return gui::qs(words.at(i)); };
  const QStringList texts = gui::qs(step).split('|').mid(1);
  const std::map<std::string, std::function<void()>> steps{
      {"devices", [&] { user.tick_devices(words); }},
      {"choose", [&] { user.choose(text(0), text(1)); }},
      {"run", [&] { run_and_check(user); }},
      {"picture", [&] { user.screenshot(words.at(0)); }},
      {"click", [&] { user.click(text(0)); }},
      {"press", [&] { user.press(text(0)); }},
      {"type", [&] { user.type(text(0), text(1)); }},
      {"menu", [&] { user.menu(texts); }},
      {"row", [&] { user.click_row(text(0), texts.mid(1)); }},
      {"sort", [&] { user.click_title(text(0), text(1)); }},
      {"drop", [&] { user.drop(words.at(0)); }},
      {"file", [&] { user.give_file(words.at(0)); }},
      {"wait", [&] { wait(user, Seconds(std::stod(words.at(0)))); }},
      {"save", [&] { save_and_time(user, words.at(0)); }},
      {"print", [&] { std::cout << user.rows(text(0)).join('\n').toStdString() << '\n'; }}};
  if (!steps.contains(verb)) throw std::runtime_error("no such step: " + step);
  steps.at(verb)();
}

}  // namespace
}  // namespace ks::test

int main(int argc, char** argv) try {
  using namespace ks;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() < 4) {
    std::cerr << test::usage;
    return 2;
  }
  // The tour starts as a new user does, and leaves no settings behind.
  const QTemporaryDir settings;
  setenv("XDG_CONFIG_HOME", qPrintable(settings.path()), 1);
  test::start_application();
  gui::apply_theme(gui::Theme::light);
  const std::vector<std::string> size = split(arguments[2], 'x');
  test::User user(std::filesystem::absolute(arguments[0]), std::filesystem::absolute(arguments[1]),
                  {std::stoi(size.at(0)), std::stoi(size.at(1))});
  user.wait_for_devices();
  for (std::size_t i = 3; i < arguments.size(); ++i) test::take_step(user, arguments[i]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "window_tour: " << error.what() << '\n';
  return 1;
}
