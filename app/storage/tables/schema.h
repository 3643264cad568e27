// SPDX-License-Identifier: MIT
#pragma once

namespace parlour {

class Database;

/// The history's tables in each of their versions. Every call belongs inside a transaction.
namespace history_schema {

constexpr int LatestVersion = 2;

/// It is 0 for a file with no tables. One that was restored from a dump has lost its number, and
/// is known by its columns.
int versionOf(Database& database);
/// Brings the tables from `version` to the latest, and numbers the file.
void upgrade(Database& database, int version);

} // namespace history_schema
} // namespace parlour
