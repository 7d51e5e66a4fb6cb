import type { Access, StockClients } from "@orgworld/runtime";

export const stock: StockClients<Access> = {
  // Gemini and Vertex are under googleapis.com too, and must stay reachable.
  domains: [
    ...["www", "calendar", "calendar-json", "calendarmcp", "oauth2"].map((name) => `${name}.googleapis.com`),
    "accounts.google.com",
    "calendar.google.com",
    "google.example",
  ],
  environment({ access: { oauth }, file }) {
    const user = {
      type: "authorized_user",
      client_id: oauth?.clientId,
      client_secret: oauth?.clientSecret,
      refresh_token: oauth?.refreshToken,
    };
    return { GOOGLE_APPLICATION_CREDENTIALS: file("google-user.json", JSON.stringify(user)) };
  },
};
