// SPDX-License-Identifier: MIT
#pragma once

#include <chrono>
#include <memory>

class QIODevice;

namespace parlour::platform {

/// Plays 16-bit mono samples on the output that is the default when it is opened.
///
/// It reads its source from the event loop, and may block that loop for as long as the sound
/// server is frozen, so give it a thread of its own.
class AudioStream
{
public:
    struct Format {
        int sampleRate;
        std::chrono::milliseconds bufferLength;
    };

    /// Null if there is no output just now. The source must never run out.
    static std::unique_ptr<AudioStream> open(QIODevice& source, Format format);

    virtual ~AudioStream() = default;
    /// False once the output has gone away.
    virtual bool isPlaying() const = 0;
};

} // namespace parlour::platform
