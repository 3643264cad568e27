// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/files.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace parlour {

/// Thrown when a database is not what it should be. SQLite also says this of most reads that fail.
struct DamagedDatabase {
};

/// A read or a write that the system reported as failed, which may go through the next time.
struct IoFault : DiskError {
};

/// One short connection to an SQLite file, for one thread. Faults are thrown as DiskError or
/// DamagedDatabase, and a transaction that is left open is rolled back.
class Database
{
public:
    explicit Database(const QString& path);
    Q_DISABLE_COPY_MOVE(Database)

    /// The query must go before the database does.
    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    /// The first column of the first row; null if there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// Like QSqlQuery::next(), but damage found part of the way through is not taken for the end.
    bool next(QSqlQuery& query) const;

private:
    /// Qt wants a connection removed by name after its last handle has gone.
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    [[noreturn]] void fail(const QSqlError& error) const;

    Registration m_registration;
    QSqlDatabase m_database;
};

} // namespace parlour
