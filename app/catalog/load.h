// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/format/record_reader.h"
#include "model/core/game.h"

#include <memory>

class QFile;

/// From text to a game of whichever kind. Each of these throws BadRecord.
namespace parlour::load {

std::unique_ptr<Game> fromRecord(const Record& record);
std::unique_ptr<Game> fromDocument(const RecordReader::Document& document);
/// It wants exactly one record, challenge or board.
std::unique_ptr<Game> fromBytes(const QByteArray& bytes);

struct Opened {
    std::unique_ptr<Game> game;
    QString warning; ///< for the player; usually empty
};
/// The same, for what a player opens or pastes.
Opened openBytes(const QByteArray& bytes);
Opened openFile(const QString& path);

/// Whether what was given in place of a file's name is a challenge.
bool isChallengeItself(const QString& path);
void openForReading(QFile& file);

} // namespace parlour::load
