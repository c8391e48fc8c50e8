# Alert rules for cabinets that Prometheus scrapes under job_name: rpi-games.
# The product with rpi_games_cabinet_info adds the label `cabinet`, which is the cabinet's name.
groups:
  - name: rpi-games
    rules:
      # For a cabinet that is switched off at night, mute this one then in Alertmanager.
      - alert: CabinetDown
        expr: up{job="rpi-games"} == 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "The cabinet at {{ $labels.instance }} does not answer."
          description: "Check its power and its network, then `systemctl status rpi-games`."

      - alert: CabinetFault
        expr: rpi_games_faults * on (job, instance) group_left (cabinet) rpi_games_cabinet_info
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ or $labels.cabinet $labels.instance }} has the fault {{ $labels.code }}."
          description: "`rpi-games status` and the staff page give the cure."

      - alert: CabinetKeepsRestarting
        expr: >
          (resets(rpi_games_uptime_seconds[30m]) >= 3)
          * on (job, instance) group_left (cabinet) last_over_time(rpi_games_cabinet_info[5m])
        labels: {severity: critical}
        annotations:
          summary: "{{ or $labels.cabinet $labels.instance }} keeps starting again."
          description: "See `journalctl -u rpi-games`, and check the Pi's supply."

      - alert: CabinetSupplyDips
        expr: >
          (delta(rpi_games_under_voltage_dips[1h]) > 0)
          * on (job, instance) group_left (cabinet) rpi_games_cabinet_info
        labels: {severity: warning}
        annotations:
          summary: "The supply of {{ or $labels.cabinet $labels.instance }} has dipped."
          description: "Use the official power supply, and give the servos one of their own."

      # At 80 °C a Pi begins to slow down.
      - alert: CabinetHot
        expr: >
          (rpi_games_temperature_celsius >= 80)
          * on (job, instance) group_left (cabinet) rpi_games_cabinet_info
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The Pi in {{ or $labels.cabinet $labels.instance }} is too hot."
          description: "Clear the vents, and keep the cabinet out of the sun."

      - alert: MachineLeftClosed
        expr: >
          (rpi_games_machine_closed{by="staff"} == 1)
          * on (job, instance) group_left (cabinet) rpi_games_cabinet_info
        for: 6h
        labels: {severity: info}
        annotations:
          summary: "{{ $labels.machine }} in {{ or $labels.cabinet $labels.instance }} is still closed."
          description: "Open it on the staff page, or with `rpi-games open`."
