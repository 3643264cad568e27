// SPDX-License-Identifier: MIT
#pragma once

#include <atomic>
#include <functional>

/// A program that links this has its own fsync(), fdatasync() and pread64(), through which Qt and
/// SQLite reach a disk that is as slow or unreliable as a test wants.
namespace parlour::test::faulty_disk {

/// Is called before each flush, on the thread that flushes. Set it while nothing is being written.
inline std::function<void()> beforeFlush;
/// How many of SQLite's next reads succeed, and how many after those fail with EIO.
inline std::atomic<int> goodReads = 0;
inline std::atomic<int> badReads = 0;

} // namespace parlour::test::faulty_disk
