// SPDX-License-Identifier: MIT
#include "app/sound/speaker.h"

#include "app/platform/audio_stream.h"
#include "app/sound/synth.h"
#include "app/sound/tunes.h"

#include <QDeadlineTimer>
#include <QIODevice>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr auto BufferLength = 100ms; // shorter is more prompt, but runs dry on a busy machine
constexpr auto TailLength = 200ms;   // silence that pushes the end of a sound out of the buffer
constexpr auto LongestWait = 400ms;  // for the sound before a result to finish
constexpr auto CueLifetime = 500ms;  // any later, and a cue no longer belongs to its move
constexpr auto StallLimit = 2s;      // a device that asks for nothing in this time is given up
constexpr auto QuitLimit = 300ms;

} // namespace

/// The stream that the sound device reads. It holds the device only while there is sound.
class Speaker::Output : public QIODevice
{
public:
    Output()
    {
        // Unbuffered, because samples that have been read ahead can no longer be interrupted.
        QIODevice::open(ReadOnly | Unbuffered);
        m_releaseTimer->setSingleShot(true);
        connect(m_releaseTimer, &QTimer::timeout, this, &Output::releaseDevice);
    }

    void play(const Tune& tune, bool waits, double gain, QDeadlineTimer deadline)
    {
        // Opening the device is what blocks, so the deadline may pass meanwhile.
        if (deadline.hasExpired() || !acquireDevice() || deadline.hasExpired())
            return;
        if (!waits || m_track.size() > samplesIn(LongestWait))
            m_track.interrupt();
        m_track.append(synthesise(tune, gain, ++m_takes));
        m_silence = 0;
        if (m_releaseTimer->interval() == 0) // about to let go of the device
            m_releaseTimer->start(StallLimit);
    }

    void hush() { m_track.interrupt(); }

    void releaseDevice()
    {
        m_releaseTimer->stop();
        m_track = {};
        m_stream.reset();
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return SampleRate * sizeof(Sample); } // never ends

protected:
    qint64 readData(char* data, qint64 maxSize) override
    {
        Samples samples(maxSize / sizeof(Sample));
        if (m_track.size() == 0)
            m_silence += samples.size();
        m_track.take(samples);
        if (m_silence < samplesIn(TailLength))
            m_releaseTimer->start(StallLimit);
        else if (m_releaseTimer->interval() != 0) // restarted at every read, it would never fire
            m_releaseTimer->start(0s);

        const std::size_t bytes = samples.size() * sizeof(Sample);
        std::copy_n(reinterpret_cast<const char*>(samples.data()), bytes, data);
        return static_cast<qint64>(bytes);
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    bool acquireDevice()
    {
        if (m_stream && m_stream->isPlaying())
            return true;
        releaseDevice();
        m_silence = 0;
        // Opened afresh each time, as outputs come and go and the default changes.
        m_stream = platform::AudioStream::open(*this, {SampleRate, BufferLength});
        if (m_stream)
            m_releaseTimer->start(StallLimit);
        return m_stream != nullptr;
    }

    Track m_track;
    unsigned m_takes = 0;
    std::size_t m_silence = 0; ///< samples read since the track ran out
    std::unique_ptr<platform::AudioStream> m_stream;
    QTimer* m_releaseTimer = new QTimer(this); // a child, so that it changes thread with us
};

Speaker::Speaker(QObject* parent) : QObject(parent) {}

Speaker::~Speaker()
{
    if (!m_thread)
        return;
    QMetaObject::invokeMethod(m_output, [output = m_output] {
        output->releaseDevice();
        output->thread()->quit();
    });
    if (!m_thread->wait(QDeadlineTimer(QuitLimit))) {
        // The sound server is frozen. Destroying a running QThread aborts, so leave it behind.
        [[maybe_unused]] const QThread* abandoned = m_thread.release();
    }
}

void Speaker::play(Cue cue)
{
    if (m_volume == 0)
        return;
    if (!m_thread)
        startThread();
    // Squared, so that equal steps of volume sound about equal.
    const double gain = m_volume * m_volume / 10'000.0;
    const QDeadlineTimer deadline(CueLifetime);
    const Tune tune = tuneFor(m_soundSet, m_material, cue);
    const bool waits = isResult(m_material, cue);
    QMetaObject::invokeMethod(m_output, [output = m_output, tune, waits, gain, deadline] {
        output->play(tune, waits, gain, deadline);
    });
}

void Speaker::setSoundSet(SoundSet set)
{
    m_soundSet = set;
}

void Speaker::setVolume(int percent)
{
    m_volume = std::clamp(percent, 0, 100);
    if (m_volume == 0 && m_thread)
        QMetaObject::invokeMethod(m_output, &Output::hush);
}

void Speaker::startThread()
{
    m_thread = std::make_unique<QThread>();
    m_thread->setObjectName(QStringLiteral("sound"));
    m_output = new Output;
    m_output->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::finished, m_output, &QObject::deleteLater);
    m_thread->start();
}

} // namespace parlour
