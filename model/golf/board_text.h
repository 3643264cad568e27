// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/board.h"

namespace parlour::golf {

/// Whether the text has a board's "Talon" or "Foundations" line, or a line of cards.
bool looksLikeBoard(const QString& text);

/// Reads Board::toText()'s form, however it was typed or saved, and whatever words stand before
/// and after it. Throws BadRecord.
Board readBoard(const QString& text);

} // namespace parlour::golf
