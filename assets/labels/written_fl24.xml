<document>
  <sentences docid="written_fl24">
    <amr id="written_fl24.1" order="1" />
    <amr id="written_fl24.2" order="2" />
    <amr id="written_fl24.3" order="3" />
    <amr id="written_fl24.4" order="4" />
    <amr id="written_fl24.5" order="5" />
    <amr id="written_fl24.6" order="6" />
    <amr id="written_fl24.7" order="7" />
    <amr id="written_fl24.8" order="8" />
    <amr id="written_fl24.9" order="9" />
    <amr id="written_fl24.10" order="10" />
    <amr id="written_fl24.11" order="11" />
    <amr id="written_fl24.12" order="12" />
    <amr id="written_fl24.13" order="13" />
    <amr id="written_fl24.14" order="14" />
    <amr id="written_fl24.15" order="15" />
    <amr id="written_fl24.16" order="16" />
    <amr id="written_fl24.17" order="17" />
    <amr id="written_fl24.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl24.2" variable="i" concept="i" />
        <implicitrole id="written_fl24.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fl24.4" variable="i2" concept="i" />
        <mention id="written_fl24.8" variable="y" concept="you" />
        <mention id="written_fl24.11" variable="y" concept="you" />
        <mention id="written_fl24.15" variable="i2" concept="i" />
        <mention id="written_fl24.16" variable="i" concept="i" />
        <mention id="written_fl24.17" variable="y" concept="you" />
        <mention id="written_fl24.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl24.3" variable="p" concept="person" />
        <mention id="written_fl24.4" variable="h3" concept="he" />
        <mention id="written_fl24.5" variable="h" concept="he" />
        <mention id="written_fl24.8" variable="h" concept="he" />
        <mention id="written_fl24.9" variable="h2" concept="he" />
        <mention id="written_fl24.10" variable="h" concept="he" />
        <mention id="written_fl24.11" variable="h" concept="he" />
        <mention id="written_fl24.13" variable="h2" concept="he" />
        <mention id="written_fl24.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl24.4" variable="h" concept="house" />
        <mention id="written_fl24.8" variable="b2" concept="building" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl24.4" variable="a2" concept="anger-01" />
        <mention id="written_fl24.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl24.9" variable="i" concept="i" />
        <mention id="written_fl24.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl24.10" variable="l" concept="lose-02" />
        <mention id="written_fl24.11" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl24.12" variable="i" concept="i" />
        <mention id="written_fl24.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl24.12" variable="s" concept="stay-01" />
        <mention id="written_fl24.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl24.16" variable="p" concept="person" />
        <mention id="written_fl24.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl24.18" variable="i2" concept="insure-02" />
        <mention id="written_fl24.18" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
