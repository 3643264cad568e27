// SPDX-License-Identifier: MIT
#include "app/sound/speaker.h"

#include "app/sound/synth.h"
#include "app/sound/tunes.h"

#include <QAudioSink>
#include <QDeadlineTimer>
#include <QIODevice>
#include <QMediaDevices>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr auto BufferLength = 100ms; // shorter is more prompt, but runs dry on a busy machine
constexpr auto TailLength = 200ms;   // silence that pushes the end of a sound out of the buffer
constexpr auto LongestWait = 400ms;  // for the sound before a win or a loss to finish
constexpr auto CueLifetime = 500ms;  // any later, and a cue no longer belongs to its move
constexpr auto StallLimit = 2s;      // a device that asks for nothing in this time is given up
constexpr auto QuitLimit = 300ms;

QAudioFormat sampleFormat()
{
    QAudioFormat format;
    format.setSampleRate(SampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

/// A thread that is stuck in Qt Multimedia can hold a lock which its static destructors want.
void skipStaticDestructors()
{
#ifdef __GLIBC__
    // Exit handlers run newest first, and this kind alone is told the exit status.
    on_exit(
        [](int status, void*) {
            std::fflush(nullptr);
            std::_Exit(status);
        },
        nullptr);
#endif
}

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

    void play(SoundSet set, Cue cue, double gain, QDeadlineTimer deadline)
    {
        // Opening the device is what blocks, so the deadline may pass meanwhile.
        if (deadline.hasExpired() || !acquireDevice() || deadline.hasExpired())
            return;
        const bool endsGame = cue.kind == Cue::Kind::Win || cue.kind == Cue::Kind::Loss;
        if (!endsGame || m_track.size() > samplesIn(LongestWait))
            m_track.interrupt();
        m_track.append(synthesise(tuneFor(set, cue), gain));
        m_silence = 0;
        if (m_releaseTimer->interval() == 0) // about to let go of the device
            m_releaseTimer->start(StallLimit);
    }

    void hush() { m_track.interrupt(); }

    void releaseDevice()
    {
        m_releaseTimer->stop();
        m_track = {};
        if (!m_sink)
            return;
        m_sink->stop();
        // Later, because its destructor handles events, and so could call play() from in here.
        m_sink->deleteLater();
        m_sink = nullptr;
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
        m_releaseTimer->start(m_silence < samplesIn(TailLength) ? StallLimit : 0s);

        const std::size_t bytes = samples.size() * sizeof(Sample);
        std::copy_n(reinterpret_cast<const char*>(samples.data()), bytes, data);
        return static_cast<qint64>(bytes);
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    bool acquireDevice()
    {
        if (m_sink && m_sink->state() != QAudio::StoppedState)
            return true;
        releaseDevice();

        // Asked each time, as devices come and go. A sink made with none would print a warning.
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return false;
        // No parent: the events that its destructor handles can include our own deletion.
        m_sink = new QAudioSink(device, sampleFormat());
        m_sink->setBufferSize(samplesIn(BufferLength) * sizeof(Sample));
        m_silence = 0;
        m_sink->start(this);
        m_releaseTimer->start(StallLimit);
        return m_sink->state() != QAudio::StoppedState;
    }

    Track m_track;
    std::size_t m_silence = 0;                 ///< samples read since the track ran out
    QAudioSink* m_sink = nullptr;              ///< owned; see releaseDevice()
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
        skipStaticDestructors();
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
    QMetaObject::invokeMethod(m_output, [output = m_output, set = m_soundSet, cue, gain, deadline] {
        output->play(set, cue, gain, deadline);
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
