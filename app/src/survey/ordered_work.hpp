#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

namespace dungeon::app {

/// Does numbered tasks on several threads, and hands over their results in order. The threads run
/// only so far ahead of the reader, so memory does not grow with the number of tasks. They hold
/// the lock only to take a number.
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
    Slot& slot = slot_of(handed_over_);
    Result result = slot.future.get();
    slot = Slot{};
    const std::scoped_lock lock{mutex_};
    ++handed_over_;
    slot_freed_.notify_one();
    return result;
  }

 private:
  /// Enough that one slow task does not leave the other threads idle.
  static constexpr std::size_t slots_per_thread = 64;

  struct Slot {
    std::promise<Result> promise;
    std::future<Result> future = promise.get_future();
  };

  Slot& slot_of(std::uint64_t number) { return slots_[number % slots_.size()]; }

  void work(const std::stop_token& stop) {
    while (true) {
      std::unique_lock lock{mutex_};
      slot_freed_.wait(lock, stop, [&] { return begun_ - handed_over_ < slots_.size(); });
      if (stop.stop_requested() || begun_ == tasks_) {
        return;
      }
      const std::uint64_t number = begun_++;
      lock.unlock();

      // Moved out, because the reader reuses the slot as soon as the promise is kept.
      std::promise<Result> promise = std::move(slot_of(number).promise);
      try {
        promise.set_value(task_(number, stop));
      } catch (...) {
        promise.set_exception(std::current_exception());
      }
    }
  }

  std::uint64_t tasks_;
  Task task_;
  std::vector<Slot> slots_;
  std::mutex mutex_;
  std::condition_variable_any slot_freed_;
  std::uint64_t begun_ = 0;
  std::uint64_t handed_over_ = 0;
  /// Last, so that they end before anything that they use.
  std::vector<std::jthread> threads_;
};

}  // namespace dungeon::app
