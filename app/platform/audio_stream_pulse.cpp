// SPDX-License-Identifier: MIT
#include "app/platform/audio_stream.h"

#include <QIODevice>
#include <QTimer>

#include <pulse/simple.h>

namespace parlour::platform {
namespace {

constexpr std::chrono::milliseconds ChunkLength{10};

/// PulseAudio's own client, which PipeWire serves too. Qt Multimedia keeps one connection for the
/// whole run and never renews one that has failed; 6.4 then also misses a change of default output,
/// and 6.11 crashes once the server has gone. A connection for each stream has none of that.
class PulseStream : public AudioStream
{
public:
    PulseStream(QIODevice& source, Format format)
    {
        const pa_sample_spec samples{PA_SAMPLE_S16NE, quint32(format.sampleRate), 1};
        const auto bytesIn = [&](std::chrono::microseconds length) {
            return quint32(pa_usec_to_bytes(length.count(), &samples));
        };
        constexpr auto ServersChoice = quint32(-1);
        const pa_buffer_attr buffer{.maxlength = ServersChoice,
                                    .tlength = bytesIn(format.bufferLength),
                                    .prebuf = ServersChoice,
                                    .minreq = ServersChoice,
                                    .fragsize = ServersChoice};
        m_connection.reset(pa_simple_new(nullptr, "Pixel Parlour", PA_STREAM_PLAYBACK, nullptr,
                                         "Pixel Parlour", &samples, nullptr, &buffer, nullptr));
        if (!m_connection)
            return;
        // The timer has no interval: a write waits for room, and that sets the pace.
        m_feeder.callOnTimeout([this, &source, size = bytesIn(ChunkLength)] {
            const QByteArray chunk = source.read(size);
            if (pa_simple_write(m_connection.get(), chunk.data(), chunk.size(), nullptr) < 0)
                m_feeder.stop();
        });
        m_feeder.start();
    }

    bool isPlaying() const override { return m_feeder.isActive(); }

private:
    std::unique_ptr<pa_simple, decltype(&pa_simple_free)> m_connection{nullptr, pa_simple_free};
    QTimer m_feeder;
};

} // namespace

std::unique_ptr<AudioStream> AudioStream::open(QIODevice& source, Format format)
{
    auto stream = std::make_unique<PulseStream>(source, format);
    return stream->isPlaying() ? std::move(stream) : nullptr;
}

} // namespace parlour::platform
