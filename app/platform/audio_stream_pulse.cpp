// SPDX-License-Identifier: MIT
#include "app/platform/audio_stream.h"

#include "app/platform/loaded_library.h"

#include <QIODevice>
#include <QTimer>

#include <pulse/simple.h>

namespace parlour::platform {
namespace {

constexpr std::chrono::milliseconds ChunkLength{10};

struct Pulse : LoadedLibrary {
    Pulse() : LoadedLibrary("pulse-simple", 0) {}

    PARLOUR_LOADED_FUNCTION(pa_, simple_new);
    PARLOUR_LOADED_FUNCTION(pa_, simple_write);
    PARLOUR_LOADED_FUNCTION(pa_, simple_free);
    PARLOUR_LOADED_FUNCTION(pa_, usec_to_bytes);
};

/// PulseAudio's own client, which PipeWire serves too. Qt Multimedia keeps one connection for the
/// whole run and never renews one that has failed; 6.4 then also misses a change of default output,
/// and 6.11 crashes once the server has gone. A connection for each stream has none of that.
class PulseStream : public AudioStream
{
public:
    PulseStream(const Pulse& pulse, QIODevice& source, Format format)
        : m_connection(nullptr, pulse.simple_free)
    {
        const pa_sample_spec samples{PA_SAMPLE_S16NE, quint32(format.sampleRate), 1};
        const auto bytesIn = [&](std::chrono::microseconds length) {
            return quint32(pulse.usec_to_bytes(length.count(), &samples));
        };
        constexpr auto ServersChoice = quint32(-1);
        const pa_buffer_attr buffer{.maxlength = ServersChoice,
                                    .tlength = bytesIn(format.bufferLength),
                                    .prebuf = ServersChoice,
                                    .minreq = ServersChoice,
                                    .fragsize = ServersChoice};
        m_connection.reset(pulse.simple_new(nullptr, "Pixel Parlour", PA_STREAM_PLAYBACK, nullptr,
                                            "Pixel Parlour", &samples, nullptr, &buffer, nullptr));
        if (!m_connection)
            return;
        // The timer has no interval: a write waits for room, and that sets the pace.
        m_feeder.callOnTimeout(
            [this, &source, write = pulse.simple_write, size = bytesIn(ChunkLength)] {
                const QByteArray chunk = source.read(size);
                if (write(m_connection.get(), chunk.data(), chunk.size(), nullptr) < 0)
                    m_feeder.stop();
            });
        m_feeder.start();
    }

    bool isPlaying() const override { return m_feeder.isActive(); }

private:
    std::unique_ptr<pa_simple, decltype(&pa_simple_free)> m_connection;
    QTimer m_feeder;
};

} // namespace

std::unique_ptr<AudioStream> AudioStream::open(QIODevice& source, Format format)
{
    static const Pulse pulse;
    if (!pulse.isWhole())
        return nullptr;
    auto stream = std::make_unique<PulseStream>(pulse, source, format);
    return stream->isPlaying() ? std::move(stream) : nullptr;
}

} // namespace parlour::platform
