#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

namespace dungeon::app {

/// Does numbered tasks on several threads, and hands over their results in order. The threads run
/// only so far ahead of the reader, so memory does not grow with the number of tasks. They do
/// not hold the lock while they work.
template <class Result>
class OrderedWork {
 public:
  /// A long task should return early, with any result, once it is asked to stop.
  using Task = std::function<Result(std::uint64_t number, const std::stop_token&)>;

  /// Throws std::system_error if the threads cannot be started.
  OrderedWork(std::uint64_t tasks, std::size_t threads, Task task)
      : tasks_{tasks}, task_{std::move(task)}, slots_(threads * slots_per_thread) {
    for (std::size_t i = 0; i < threads; ++i) {
      threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
  }
  OrderedWork(const OrderedWork&) = delete;
  OrderedWork& operator=(const OrderedWork&) = delete;

  /// Tells them all before it waits for any.
  ~OrderedWork() {
    for (std::jthread& thread : threads_) {
      thread.request_stop();
    }
  }

  bool finished() const { return handed_over_ == tasks_; }

  /// Waits for the next result, or throws what its task threw.
  Result next() {
    std::unique_lock lock{mutex_};
    Slot& slot = slot_of(handed_over_);
    slot_filled_.wait(lock, [&] { return slot.result || slot.fault; });
    if (slot.fault) {
      std::rethrow_exception(slot.fault);
    }
    ++handed_over_;
    slot_freed_.notify_one();
    return *std::exchange(slot.result, std::nullopt);
  }

 private:
  /// Enough that one slow task does not leave the other threads idle.
  static constexpr std::size_t slots_per_thread = 64;

  struct Slot {
    std::optional<Result> result;
    std::exception_ptr fault;
  };

  Slot& slot_of(std::uint64_t number) { return slots_[number % slots_.size()]; }

  void work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (slot_freed_.wait(lock, stop, [&] { return begun_ - handed_over_ < slots_.size(); }) &&
           !stop.stop_requested() && !has_failed_ && begun_ < tasks_) {
      const std::uint64_t number = begun_++;
      lock.unlock();
      Slot done;
      try {
        done.result.emplace(task_(number, stop));
      } catch (...) {
        done.fault = std::current_exception();
      }
      lock.lock();
      has_failed_ = has_failed_ || done.fault;
      slot_of(number) = std::move(done);
      slot_filled_.notify_one();
    }
  }

  std::uint64_t tasks_;
  Task task_;
  std::vector<Slot> slots_;
  std::mutex mutex_;
  std::condition_variable_any slot_freed_;
  std::condition_variable slot_filled_;
  std::uint64_t begun_ = 0;
  std::uint64_t handed_over_ = 0;
  /// Nothing after a fault is read. With memory gone, more faults would use up the room that the
  /// runtime keeps for exceptions, and it would abort.
  bool has_failed_ = false;
  /// Last, so that they end before anything that they use.
  std::vector<std::jthread> threads_;
};

}  // namespace dungeon::app
