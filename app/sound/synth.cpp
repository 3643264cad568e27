// SPDX-License-Identifier: MIT
#include "app/sound/synth.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace parlour {
namespace {

using namespace std::chrono_literals;

// Long enough to hide a click, short enough to leave the length of a note as it is heard.
constexpr std::size_t RampLength = samplesIn(4ms);

/// Rises from 0 to 1 with the distance, in samples, from the edge of a sound.
double ramp(std::size_t distance)
{
    return std::min(1.0, static_cast<double>(distance) / RampLength);
}

/// A square wave whose edges take two samples; sudden ones would alias into stray pitches.
double square(double phase, double phaseStep)
{
    const double toEdge = std::min({phase, std::abs(phase - 0.5), 1 - phase});
    const double shortfall = std::max(0.0, 1 - toEdge / phaseStep);
    return (phase < 0.5 ? 1 : -1) * (1 - shortfall * shortfall);
}

/// The level of a voice. Both `phase`, in the cycle, and `progress`, in the note, go from 0 to 1.
double level(Voice voice, double phase, double phaseStep, double progress)
{
    const double angle = 2 * std::numbers::pi * phase;
    const double decay = (1 - progress) * std::exp(-progress);
    // The brighter a wave, the louder it seems: the first factors even that out.
    switch (voice) {
    case Voice::Rest:
        return 0;
    case Voice::Beeper:
        return 0.15 * square(phase, phaseStep);
    case Voice::Chime:
        return 0.3 * decay * (std::sin(angle) + std::sin(3 * angle) / 5);
    case Voice::Pluck:
        return 0.4 * decay * (4 * std::abs(phase - 0.5) - 1);
    }
    return 0;
}

void appendNote(Samples& samples, const Note& note, double gain)
{
    const std::size_t count = samplesIn(note.length);
    double phase = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double progress = static_cast<double>(i) / count;
        const double phaseStep = note.hertz * std::exp2(note.slide * progress / 12) / SampleRate;
        const double strength = gain * ramp(std::min(i, count - 1 - i));
        const double value = strength * level(note.voice, phase, phaseStep, progress);
        samples.push_back(static_cast<Sample>(value * std::numeric_limits<Sample>::max()));
        phase = std::fmod(phase + phaseStep, 1.0);
    }
}

} // namespace

Samples synthesise(const Tune& tune, double gain)
{
    Samples samples;
    for (const Note& note : tune)
        appendNote(samples, note, gain);
    return samples;
}

void Track::interrupt()
{
    // Fade only once: a burst of interruptions would otherwise steepen the fade into a click.
    if (!m_cleanCut) {
        const std::size_t end = std::min(RampLength, m_samples.size());
        for (std::size_t i = 0; i < end; ++i)
            m_samples[i] = static_cast<Sample>(m_samples[i] * (end - 1.0 - i) / end);
        m_cleanCut = end;
    }
    m_samples.resize(*m_cleanCut);
}

void Track::append(const Samples& samples)
{
    m_samples.insert(m_samples.end(), samples.begin(), samples.end());
}

void Track::take(std::span<Sample> out)
{
    const std::size_t count = std::min(out.size(), m_samples.size());
    std::copy_n(m_samples.begin(), count, out.begin());
    std::ranges::fill(out.subspan(count), Sample{0});
    m_samples.erase(m_samples.begin(), m_samples.begin() + count);

    if (m_samples.empty())
        m_cleanCut = 0;
    else if (m_cleanCut && *m_cleanCut >= count)
        *m_cleanCut -= count;
    else
        m_cleanCut.reset();
}

} // namespace parlour
