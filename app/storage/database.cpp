// SPDX-License-Identifier: MIT
#include "app/storage/database.h"

#include <QSqlError>
#include <QUuid>

namespace parlour {

Database::Database(const QString& path)
    : m_registration{QUuid::createUuid().toString()},
      m_database(QSqlDatabase::addDatabase("QSQLITE", m_registration.name))
{
    m_database.setDatabaseName(path);
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=1000");
    if (!m_database.open())
        fail(m_database.lastError());
}

void Database::fail(const QSqlError& error) const
{
    // SQLite's primary result codes. Our statements are fixed, so a plain error
    // means that a table or column is missing.
    enum Code { Error = 1, IoError = 10, Corrupt = 11, NotADatabase = 26 };
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == Error || code == Corrupt || code == NotADatabase)
        throw DamagedDatabase();
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    const QString reason = m_database.databaseName() + ": " + cause;
    if (code == IoError)
        throw IoFault{{reason}};
    throw DiskError{reason};
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery& query) const
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

} // namespace parlour
