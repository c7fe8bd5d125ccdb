-- AlterTable
ALTER TABLE "LiveProblem" ADD COLUMN "unkept" INTEGER;
ALTER TABLE "LiveProblem" ADD COLUMN "variants" JSONB;
