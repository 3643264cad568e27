// SPDX-License-Identifier: MIT
#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <vector>

namespace parlour::bench {

constexpr double Z95 = 1.96;

using Samples = std::vector<double>;

inline double meanOf(const Samples& samples)
{
    return std::reduce(samples.begin(), samples.end()) / double(samples.size());
}

/// Half the width of the mean's 95% interval.
inline double marginOf(const Samples& samples)
{
    const double mean = meanOf(samples);
    double squares = 0;
    for (const double sample : samples)
        squares += (sample - mean) * (sample - mean);
    return Z95 * std::sqrt(squares / double(samples.size() - 1) / double(samples.size()));
}

inline double quantileOf(Samples samples, double share)
{
    std::ranges::sort(samples);
    return samples[std::lround(share * double(samples.size() - 1))];
}

/// In milliseconds.
struct Timings {
    Samples cpu;
    Samples wall;

    template <class Work>
    auto of(Work work)
    {
        QElapsedTimer timer;
        timer.start();
        const double before = threadTime();
        auto answer = work();
        cpu.push_back(threadTime() - before);
        wall.push_back(double(timer.nsecsElapsed()) / 1e6);
        return answer;
    }

    static double threadTime()
    {
        timespec time = {};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }

    void print() const
    {
        for (const auto& [name, samples] : {std::pair("CPU", &cpu), std::pair("wall", &wall)}) {
            std::printf("  %s ms: mean %.2f, 95th percentile %.2f, worst %.2f\n", name,
                        meanOf(*samples), quantileOf(*samples, 0.95), quantileOf(*samples, 1));
        }
    }
};

} // namespace parlour::bench
