CREATE SCHEMA IF NOT EXISTS "orgworld";
--> statement-breakpoint
CREATE TABLE "orgworld"."bases" (
	"id" text PRIMARY KEY NOT NULL,
	"systems" json NOT NULL,
	"counters" json NOT NULL,
	"used_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orgworld"."changes" (
	"world" text NOT NULL,
	"position" bigint NOT NULL,
	"resets" boolean NOT NULL,
	"systems" json NOT NULL,
	"stride" json NOT NULL,
	CONSTRAINT "changes_world_position_pk" PRIMARY KEY("world","position")
);
--> statement-breakpoint
CREATE TABLE "orgworld"."settings" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orgworld"."worlds" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"base" text NOT NULL,
	"manifest" json NOT NULL,
	"start" json NOT NULL,
	"used_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "worlds_name_unique" UNIQUE("name")
);
--> statement-breakpoint
ALTER TABLE "orgworld"."changes" ADD CONSTRAINT "changes_world_worlds_id_fk" FOREIGN KEY ("world") REFERENCES "orgworld"."worlds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orgworld"."worlds" ADD CONSTRAINT "worlds_base_bases_id_fk" FOREIGN KEY ("base") REFERENCES "orgworld"."bases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "worlds_base_index" ON "orgworld"."worlds" USING btree ("base");