-- From here on, worlds may hold scripts and extensions. Release 0.1.0 would pass over them, and refuses a migration that it lacks.
ALTER TABLE "orgworld"."changes" RENAME COLUMN "stride" TO "delta";
