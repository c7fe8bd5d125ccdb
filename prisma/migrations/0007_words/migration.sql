-- AlterTable
ALTER TABLE "AppPromise" ADD COLUMN "lastRun" JSONB;

-- AlterTable
ALTER TABLE "Goal" ADD COLUMN "earlierRound" JSONB;
ALTER TABLE "Goal" ADD COLUMN "listedFor" TEXT;
ALTER TABLE "Goal" ADD COLUMN "wordsRead" JSONB;
