// SPDX-License-Identifier: MIT
#pragma once

#include "app/launch/command_line.h"
#include "model/core/game.h"

#include <functional>

/// Printing one JSON object for each of many deals or records.
namespace parlour::cli {

struct DealRange {
    DealNumber first;
    DealNumber last;
};

/// Calls `answer` on all the cores at once, and prints in the order of the deals.
void printForDeals(DealRange deals, const std::function<QJsonObject(DealNumber)>& answer);

/// May throw BadRecord.
using RecordAnswer = std::function<QJsonObject(const Game& game, const QString& path)>;
/// A bad file or line is reported, and does not stop those after it.
ExitStatus printForRecords(const QStringList& paths, const RecordAnswer& answer);

} // namespace parlour::cli
