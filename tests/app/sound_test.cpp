// SPDX-License-Identifier: MIT
#include "app/screens/game_uis.h"
#include "app/sound/speaker.h"
#include "app/sound/synth.h"
#include "app/sound/tunes.h"
#include "views/table/game_ui.h"

#include <QMetaEnum>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <numeric>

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

constexpr std::array Materials = {Material::Card, Material::Tile, Material::Metal};

Samples softly(Material material, Kind kind, unsigned take = 0)
{
    return synthesise(tuneFor(SoundSet::Soft, material, {kind}), 1, take);
}

double energy(std::span<const Sample> samples)
{
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// How like itself a sound is, 1 to 5 ms later: near 1 for a note, and near 0 for noise.
double tonality(std::span<const Sample> samples)
{
    double best = 0;
    for (std::size_t lag = samplesIn(1ms); lag < samplesIn(5ms); ++lag) {
        const auto later = samples.subspan(lag);
        best = std::max(best, std::inner_product(later.begin(), later.end(), samples.begin(), 0.0));
    }
    return best / energy(samples);
}

/// The share of a sound's energy that is spent in its first moments.
double shareWithin(const Samples& samples, std::chrono::milliseconds start)
{
    return energy(std::span(samples).first(samplesIn(start))) / energy(samples);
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

double hertzOf(const Samples& samples)
{
    return double(cycles(samples)) * SampleRate / double(samples.size());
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
        unsigned takes = 0;
        for (const SoundSet set : {SoundSet::Soft, SoundSet::Original}) {
            for (const Material material : Materials) {
                for (const Kind kind : allKinds()) {
                    const Samples samples = synthesise(tuneFor(set, material, {kind}), 1, ++takes);
                    const int loudest = peak(samples);
                    QCOMPARE_GT(loudest, 3'000);
                    QCOMPARE_LT(loudest, 16'000);
                    QCOMPARE(samples.front(), 0);
                    QCOMPARE(samples.back(), 0);
                    QCOMPARE_LT(peak(std::span(samples).first(10)), loudest / 10);
                    QCOMPARE_LT(peak(std::span(samples).last(10)), loudest / 10);
                }
            }
        }
    }

    void softSoundsAreShortAndDistinct()
    {
        // A deal and a win last as long as the motion that goes with them.
        const QMap<Kind, std::chrono::milliseconds> longer = {
            {Kind::Deal, 900ms}, {Kind::Loss, 1200ms}, {Kind::Win, 3200ms}};
        for (const Material material : Materials) {
            std::vector<Samples> seen;
            for (const Kind kind : allKinds()) {
                const Samples samples = softly(material, kind);
                QCOMPARE_LE(samples.size(), samplesIn(longer.value(kind, 300ms)));
                QVERIFY(std::ranges::find(seen, samples) == seen.end());
                seen.push_back(samples);
            }
        }
    }

    void aCardFlicksWithNoiseRatherThanANote()
    {
        QCOMPARE_LT(tonality(softly(Material::Card, Kind::Turn)), 0.3);
        QCOMPARE_LT(tonality(softly(Material::Card, Kind::Deal)), 0.3);
        QCOMPARE_GT(tonality(softly(Material::Card, Kind::Height)), 0.6);
    }

    void aTileClacksAndIsDoneAtOnce()
    {
        const Samples clack = softly(Material::Tile, Kind::Place);
        QCOMPARE_GT(shareWithin(clack, 35ms), 0.9);
        QCOMPARE_LT(shareWithin(softly(Material::Card, Kind::Turn), 35ms), 0.5);
        QCOMPARE_GT(hertzOf(clack), 2 * hertzOf(softly(Material::Tile, Kind::Pass)));
    }

    void jacksJingleHighAndRingOn()
    {
        const Samples jingle = softly(Material::Metal, Kind::Throw);
        QCOMPARE_GT(hertzOf(jingle), 2 * hertzOf(softly(Material::Tile, Kind::Place)));
        QCOMPARE_LT(shareWithin(jingle, 100ms), 0.7);
    }

    void aPassIsTwoKnocks()
    {
        const Samples pass = softly(Material::Tile, Kind::Pass);
        int knocks = 0;
        bool wasLoud = false;
        for (std::size_t at = 0; at + samplesIn(10ms) <= pass.size(); at += samplesIn(10ms)) {
            const bool isLoud = peak(std::span(pass).subspan(at, samplesIn(10ms))) > peak(pass) / 8;
            knocks += isLoud && !wasLoud ? 1 : 0;
            wasLoud = isLoud;
        }
        QCOMPARE(knocks, 2);
    }

    void thingsNeverSoundQuiteTheSameTwice()
    {
        for (const auto& [material, kind] : {std::pair{Material::Card, Kind::Turn},
                                             {Material::Card, Kind::Play},
                                             {Material::Tile, Kind::Place},
                                             {Material::Tile, Kind::Pass},
                                             {Material::Metal, Kind::PickUp}}) {
            const Samples first = softly(material, kind);
            for (unsigned take = 1; take <= 20; ++take) {
                const Samples again = softly(material, kind, take);
                QVERIFY(again != first);
                QCOMPARE(again.size(), first.size());
                const double decibels = 10 * std::log10(energy(again) / energy(first));
                QCOMPARE_LT(std::abs(decibels), 3.0);
            }
        }
    }

    void eachGameHasItsOwnWinningTune()
    {
        std::vector<Samples> seen;
        for (const GameUi* ui : catalog::uis()) {
            const Samples tune = softly(ui->material(), Kind::Win);
            QCOMPARE_GT(tune.size(), samplesIn(1s));
            QVERIFY(std::ranges::find(seen, tune) == seen.end());
            seen.push_back(tune);
        }
    }

    void originalSoundsNeverVary()
    {
        for (const Kind kind : allKinds()) {
            const Samples plain =
                synthesise(tuneFor(SoundSet::Original, Material::Card, {kind}), 1);
            QVERIFY(synthesise(tuneFor(SoundSet::Original, Material::Tile, {kind}), 1, 7) == plain);
        }
    }

    void aRunClimbsToACeiling()
    {
        for (const Kind kind : {Kind::Play, Kind::PickUp}) {
            const auto pitch = [kind](int step) {
                return tuneFor(SoundSet::Soft, Material::Card, {kind, step}).back().hertz;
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
        const Samples samples = synthesise(tuneFor(SoundSet::Original, Material::Card, cue), 1);
        QCOMPARE(static_cast<double>(samples.size()) / SampleRate, seconds);
        QVERIFY(std::abs(cycles(samples) - hertz * seconds) <= 1);
    }

    void gainScalesTheSound()
    {
        const Tune tune = tuneFor(SoundSet::Soft, Material::Card, {Kind::Win});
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
