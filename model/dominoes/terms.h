// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"

/// A set-up as a challenge writes it: `players=human,club&target=100&house=tie:blocker`. Nobody's
/// name goes with it.
namespace parlour::dominoes::terms {

QStringList names();
GameKind::Terms of(const Record& header);
/// These two throw BadRecord.
QJsonObject toDetails(GameKind::Terms terms);
/// A record's "house", from "KEY=VALUE,…". A colon will do for each equals sign.
QJsonObject switchesIn(const QString& text);

} // namespace parlour::dominoes::terms
