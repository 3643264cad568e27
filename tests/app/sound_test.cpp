// SPDX-License-Identifier: MIT
#include "app/sound/speaker.h"
#include "app/sound/synth.h"
#include "app/sound/tunes.h"

#include <QMetaEnum>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <climits>
#include <cmath>

using namespace parlour;
using namespace std::chrono_literals;

namespace {

using Kind = Cue::Kind;

std::vector<Kind> allKinds()
{
    const auto meta = QMetaEnum::fromType<Kind>();
    std::vector<Kind> kinds(meta.keyCount());
    for (int i = 0; i < meta.keyCount(); ++i)
        kinds[i] = static_cast<Kind>(meta.value(i));
    return kinds;
}

int peak(std::span<const Sample> samples)
{
    int result = 0;
    for (const Sample sample : samples)
        result = std::max(result, std::abs(sample));
    return result;
}

/// A click is a jump from one sample to the next.
int largestJump(const Samples& samples)
{
    int result = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        result = std::max(result, std::abs(samples[i] - samples[i - 1]));
    return result;
}

int cycles(const Samples& samples)
{
    int result = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        result += samples[i - 1] >= 0 && samples[i] < 0;
    return result;
}

Samples take(Track& track, std::size_t count)
{
    Samples samples(count, 1);
    track.take(samples);
    return samples;
}

/// Low and smooth, so that any jump in it stands out.
Samples hum()
{
    return synthesise({{Voice::Chime, 110, 500ms}}, 1);
}

} // namespace

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // A server that is not there, so that the tests are silent on a desktop too.
        QVERIFY(m_folder.isValid());
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath(QStringLiteral("none")).toLocal8Bit());
    }

    void everyCueIsHeardAndHasGentleEdges()
    {
        for (const SoundSet set : {SoundSet::Soft, SoundSet::Original}) {
            for (const Kind kind : allKinds()) {
                const Samples samples = synthesise(tuneFor(set, {kind}), 1);
                const int loudest = peak(samples);
                QVERIFY(loudest > 3'000 && loudest < 16'000);
                QCOMPARE(samples.front(), 0);
                QCOMPARE(samples.back(), 0);
                QVERIFY(peak(std::span(samples).first(10)) < loudest / 10);
                QVERIFY(peak(std::span(samples).last(10)) < loudest / 10);
            }
        }
    }

    void softSoundsAreShortAndDistinct()
    {
        std::vector<Tune> seen;
        for (const Kind kind : allKinds()) {
            const Tune tune = tuneFor(SoundSet::Soft, {kind});
            const bool endsGame = kind == Kind::Win || kind == Kind::Loss;
            QVERIFY(synthesise(tune, 1).size() <= samplesIn(endsGame ? 1200ms : 300ms));
            QVERIFY(std::ranges::find(seen, tune) == seen.end());
            seen.push_back(tune);
        }
    }

    void aRunClimbsToACeiling()
    {
        for (const Kind kind : {Kind::Play, Kind::PickUp}) {
            const auto pitch = [kind](int step) {
                return tuneFor(SoundSet::Soft, {kind, step}).back().hertz;
            };
            for (int step = 0; step < 11; ++step)
                QVERIFY(pitch(step + 1) > pitch(step));
            QCOMPARE(pitch(INT_MAX), pitch(11));
            QCOMPARE(pitch(-1), pitch(0));
        }
    }

    void originalTonesAreExact_data()
    {
        QTest::addColumn<Cue>("cue");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<double>("seconds");
        QTest::newRow("play") << Cue{Kind::Play} << 1480.0 << 0.25;
        QTest::newRow("play in a run") << Cue{Kind::Play, 5} << 1480.0 << 0.25;
        QTest::newRow("turn") << Cue{Kind::Turn} << 1480.0 << 0.25;
        QTest::newRow("refusal") << Cue{Kind::Refusal} << 261.6 << 1.0;
    }

    void originalTonesAreExact()
    {
        QFETCH(Cue, cue);
        QFETCH(double, hertz);
        QFETCH(double, seconds);
        const Samples samples = synthesise(tuneFor(SoundSet::Original, cue), 1);
        QCOMPARE(static_cast<double>(samples.size()) / SampleRate, seconds);
        QVERIFY(std::abs(cycles(samples) - hertz * seconds) <= 1);
    }

    void gainScalesTheSound()
    {
        const Tune tune = tuneFor(SoundSet::Soft, {Kind::Win});
        QCOMPARE(peak(synthesise(tune, 0.5)), peak(synthesise(tune, 1)) / 2);
        QCOMPARE(peak(synthesise(tune, 0)), 0);
    }

    void aTrackPlaysInOrderAndThenIsSilent()
    {
        Track track;
        track.append({0, 5, 0});
        track.append({0, 7, 0});
        QCOMPARE(take(track, 2), Samples({0, 5}));
        QCOMPARE(take(track, 6), Samples({0, 0, 7, 0, 0, 0}));
    }

    void aSoundThatHasNotBegunIsDropped()
    {
        Track track;
        track.append(hum());
        track.interrupt();
        QCOMPARE(track.size(), 0U);
    }

    void interruptionsLeaveNoClickAndNoBacklog()
    {
        const Samples sound = hum();
        for (std::size_t heard = 1; heard < 1'000; heard += 37) {
            Track track;
            track.append(sound);
            Samples result;
            for (int burst = 0; burst < 3; ++burst) {
                std::ranges::copy(take(track, heard), std::back_inserter(result));
                for (int i = 0; i < 50; ++i) {
                    track.interrupt();
                    track.append(sound);
                }
            }
            QVERIFY(track.size() <= sound.size() + samplesIn(5ms));
            std::ranges::copy(take(track, track.size()), std::back_inserter(result));
            QVERIFY(largestJump(result) < largestJump(sound) * 3 / 2);
        }
    }

    // There is nothing to observe here: it passes by neither crashing nor hanging.
    void aSpeakerNeedsNoDevice()
    {
        Speaker speaker;
        for (const int volume : {0, 1, 1'000, -5}) {
            speaker.setVolume(volume);
            for (const Kind kind : allKinds())
                speaker.play({kind});
            speaker.setSoundSet(SoundSet::Original);
        }
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
