// SPDX-License-Identifier: MIT
#include "app/sound/synth.h"

#include "model/core/random.h"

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

/// From -1 to 1.
double anyLevel(Random& random)
{
    constexpr int Half = 1 << 15;
    return double(random.below(2 * Half + 1) - Half) / Half;
}

bool isNoisy(Voice voice)
{
    return voice == Voice::Swish || voice == Voice::Knock || voice == Voice::Jingle;
}

/// The wave of one note, a sample at a time.
class Oscillator
{
public:
    Oscillator(Voice voice, Random& random) : m_voice(voice), m_random(random) {}

    /// `phaseStep` is the part of a cycle that a sample takes. `progress` goes from 0 to 1.
    double next(double phaseStep, double progress)
    {
        const double value = level(phaseStep, progress);
        m_phase = std::fmod(m_phase + phaseStep, 1.0);
        m_cycles += phaseStep;
        ++m_age;
        return value;
    }

private:
    double overtone(double ratio) const
    {
        return std::sin(2 * std::numbers::pi * ratio * m_cycles);
    }

    /// White noise through a state-variable band-pass filter, equally loud at any pitch.
    double noiseAround(double phaseStep)
    {
        constexpr double Damping = 0.8;
        const double gain = std::tan(std::numbers::pi * std::min(phaseStep, 0.2));
        const double band =
            (gain * (anyLevel(m_random) - m_low) + m_band) / (1 + gain * (gain + Damping));
        m_low += 2 * gain * band;
        m_band = 2 * band - m_band;
        return 0.4 * band / std::sqrt(gain);
    }

    /// The instant at which two things touch.
    double tick(double phaseStep)
    {
        return noiseAround(2 * phaseStep) * std::exp(-double(m_age) / samplesIn(4ms));
    }

    double level(double phaseStep, double progress)
    {
        const double angle = 2 * std::numbers::pi * m_phase;
        const double decay = (1 - progress) * std::exp(-progress);
        // The brighter a wave, the louder it seems: the first factors even that out.
        switch (m_voice) {
        case Voice::Rest:
            return 0;
        case Voice::Beeper:
            return 0.15 * square(m_phase, phaseStep);
        case Voice::Chime:
            return 0.3 * decay * (std::sin(angle) + std::sin(3 * angle) / 5);
        case Voice::Pluck:
            return 0.4 * decay * (4 * std::abs(m_phase - 0.5) - 1);
        case Voice::Swish:
            return 0.5 * std::min(1.0, 4 * progress) * decay * noiseAround(phaseStep);
        case Voice::Knock:
            return 0.2 * tick(phaseStep) +
                   0.18 * std::pow(decay, 3) *
                       (overtone(1) + 0.6 * overtone(1.58) + 0.35 * decay * overtone(2.71));
        case Voice::Jingle:
            return 0.08 * tick(phaseStep) +
                   0.1 * decay * decay *
                       (overtone(1) + 0.7 * overtone(1.47) + 0.5 * decay * overtone(2.76));
        }
        return 0;
    }

    Voice m_voice;
    Random& m_random;
    double m_phase = 0;
    double m_cycles = 0;
    std::size_t m_age = 0;
    double m_low = 0;
    double m_band = 0;
};

/// A blow is sudden, so it rises in a millisecond. Other notes take the whole ramp.
double attack(Voice voice, std::size_t age)
{
    if (voice != Voice::Knock && voice != Voice::Jingle)
        return ramp(age);
    return std::pow(std::min(1.0, static_cast<double>(age) / samplesIn(1ms)), 2);
}

void addNote(std::span<double> out, Note note, double gain, Random& random)
{
    if (isNoisy(note.voice)) {
        note.hertz *= 1 + 0.025 * anyLevel(random); // less than the semitone that a run climbs by
        note.strength *= 1 + 0.12 * anyLevel(random);
    }
    Oscillator oscillator(note.voice, random);
    const std::size_t count = out.size();
    for (std::size_t i = 0; i < count; ++i) {
        const double progress = static_cast<double>(i) / count;
        const double phaseStep = note.hertz * std::exp2(note.slide * progress / 12) / SampleRate;
        const double edges = std::min(attack(note.voice, i), ramp(count - 1 - i));
        out[i] += gain * note.strength * edges * oscillator.next(phaseStep, progress);
    }
}

} // namespace

Samples synthesise(const Tune& tune, double gain, unsigned take)
{
    Random random(take);
    std::vector<double> mix;
    std::size_t start = 0;
    for (const Note& note : tune) {
        const std::size_t count = samplesIn(note.length + note.ring);
        mix.resize(std::max(mix.size(), start + count));
        addNote(std::span(mix).subspan(start, count), note, gain, random);
        start += samplesIn(note.length);
    }
    Samples samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](double value) {
        return static_cast<Sample>(std::clamp(value, -1.0, 1.0) *
                                   std::numeric_limits<Sample>::max());
    });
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
