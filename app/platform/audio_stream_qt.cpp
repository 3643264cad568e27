// SPDX-License-Identifier: MIT
#include "app/platform/audio_stream.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace parlour::platform {
namespace {

class QtStream : public AudioStream
{
public:
    QtStream(const QAudioDevice& device, QIODevice& source, Format format)
    {
        QAudioFormat samples;
        samples.setSampleRate(format.sampleRate);
        samples.setChannelCount(1);
        samples.setSampleFormat(QAudioFormat::Int16);
        m_sink.reset(new QAudioSink(device, samples));
        m_sink->setBufferSize(
            samples.bytesForDuration(std::chrono::microseconds(format.bufferLength).count()));
        m_sink->start(&source);
    }

    ~QtStream() override { m_sink->stop(); }

    bool isPlaying() const override { return m_sink->state() != QAudio::StoppedState; }

private:
    /// Deleted later, because its destructor may handle events, and so call back into our owner.
    QScopedPointer<QAudioSink, QScopedPointerDeleteLater> m_sink;
};

} // namespace

std::unique_ptr<AudioStream> AudioStream::open(QIODevice& source, Format format)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    auto stream = std::make_unique<QtStream>(device, source, format);
    return stream->isPlaying() ? std::move(stream) : nullptr;
}

} // namespace parlour::platform
