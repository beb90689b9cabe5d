<document>
  <sentences docid="umr_0159">
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.4" order="1" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.5" order="2" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.6" order="3" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.8" order="4" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.9" order="5" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.10" order="6" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.11" order="7" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.12" order="8" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.13" order="9" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.14" order="10" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.15" order="11" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.16" order="12" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.17" order="13" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.19" order="14" />
    <amr id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.20" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.4" variable="s4s2" concept="she" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.8" variable="s8s2" concept="she" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.9" variable="s9s" concept="she" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.10" variable="s10s" concept="she" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.11" variable="s11s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.5" variable="s5a" concept="act-01" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.6" variable="s6t" concept="they" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.6" variable="s6t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.10" variable="s10i" concept="i" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.11" variable="s11i" concept="i" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.12" variable="s12p3" concept="i" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.14" variable="s14i" concept="i" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.17" variable="s17i" concept="i" />
        <implicitrole id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.17" parentvariable="s17s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.12" variable="s12p" concept="person" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.13" variable="s13p3" concept="person" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.13" variable="s13m" concept="man" />
        <implicitrole id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.13" parentvariable="s13h2" parentconcept="help-01" argument="ARG2" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.14" variable="s14m" concept="man" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.16" variable="s16p" concept="person" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.20" variable="s20p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.12" variable="s12p4" concept="we" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.16" variable="s16w" concept="we" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.17" variable="s17w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.12" variable="s12m" concept="murder-01" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.17" variable="s17t2" concept="this" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.20" variable="s20c" concept="crime-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.12" variable="s12p2" concept="pundit" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.15" variable="s15p2" concept="pundit" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.19" variable="s19i" concept="i" />
        <mention id="umr_0159.bolt-eng-DF-170-181122-8786509_0143.20" variable="s20i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
