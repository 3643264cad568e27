// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/analyst.h"

namespace parlour::progress {

/// The real choices that people made in the finished passages of a game, from which its accuracy
/// comes. There are none if its kind has no coach.
QList<Decision> humanDecisionsIn(const Game& game);
/// A thought for each of those. There are none if the record cannot be used.
QList<Thought<Assessment>> assessmentsOf(const QByteArray& record);

} // namespace parlour::progress
