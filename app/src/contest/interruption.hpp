#pragma once

// Ctrl-C does not reach a bot's process group, which would outlive us. So a signal only asks the
// contest to stop its bots and report what is finished.
namespace dungeon::app::contest {

/// Thrown out of a game that is given up.
struct Interrupted {};

/// From now on, the first signal that would end us is put off. A second is not.
void put_off_signals();
void throw_if_interrupted();
/// If a signal was put off, ends the program by it.
void obey_signal();

}  // namespace dungeon::app::contest
