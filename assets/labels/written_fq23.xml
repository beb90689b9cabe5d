<document>
  <sentences docid="written_fq23">
    <amr id="written_fq23.1" order="1" speaker="Rukhsana" />
    <amr id="written_fq23.2" order="2" speaker="Rukhsana" />
    <amr id="written_fq23.3" order="3" speaker="Rukhsana" />
    <amr id="written_fq23.4" order="4" speaker="Rukhsana" />
    <amr id="written_fq23.5" order="5" speaker="beenthere_kay" />
    <amr id="written_fq23.6" order="6" speaker="beenthere_kay" />
    <amr id="written_fq23.7" order="7" speaker="Rukhsana" />
    <amr id="written_fq23.8" order="8" speaker="Rukhsana" />
    <amr id="written_fq23.9" order="9" speaker="Declan" />
    <amr id="written_fq23.10" order="10" speaker="Declan" />
    <amr id="written_fq23.11" order="11" speaker="Declan" />
    <amr id="written_fq23.12" order="12" speaker="beenthere_kay" />
    <amr id="written_fq23.13" order="13" speaker="Rukhsana" />
    <amr id="written_fq23.14" order="14" speaker="beenthere_kay" />
    <amr id="written_fq23.15" order="15" speaker="Rukhsana" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq23.1" variable="w" concept="we" />
        <mention id="written_fq23.12" variable="y" concept="you" />
        <mention id="written_fq23.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq23.1" variable="b" concept="baby" />
        <implicitrole id="written_fq23.12" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq23.2" variable="p" concept="person" />
        <mention id="written_fq23.3" variable="s" concept="she" />
        <mention id="written_fq23.15" variable="p" concept="person" />
        <mention id="written_fq23.15" variable="s3" concept="she" />
        <implicitrole id="written_fq23.15" parentvariable="s5" parentconcept="sorry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq23.2" variable="i" concept="i" />
        <mention id="written_fq23.3" variable="i" concept="i" />
        <mention id="written_fq23.4" variable="i" concept="i" />
        <mention id="written_fq23.5" variable="y" concept="you" />
        <mention id="written_fq23.6" variable="y" concept="you" />
        <implicitrole id="written_fq23.6" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fq23.8" variable="i" concept="i" />
        <mention id="written_fq23.13" variable="i" concept="i" />
        <mention id="written_fq23.14" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq23.2" variable="d" concept="dinner" />
        <mention id="written_fq23.15" variable="d2" concept="dinner" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq23.3" variable="s2" concept="shower-01" />
        <mention id="written_fq23.5" variable="i" concept="it" />
        <implicitrole id="written_fq23.5" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq23.4" variable="f" concept="family" />
        <mention id="written_fq23.6" variable="t2" concept="they" />
        <mention id="written_fq23.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq23.4" variable="p" concept="person" />
        <mention id="written_fq23.6" variable="h2" concept="he" />
        <mention id="written_fq23.7" variable="h" concept="he" />
        <mention id="written_fq23.8" variable="h2" concept="he" />
        <mention id="written_fq23.11" variable="h" concept="he" />
        <mention id="written_fq23.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq23.6" variable="i" concept="i" />
        <mention id="written_fq23.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq23.7" variable="p" concept="problem" />
        <mention id="written_fq23.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq23.9" variable="i" concept="i" />
        <mention id="written_fq23.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq23.9" variable="p2" concept="person" />
        <mention id="written_fq23.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fq23.13" variable="e" concept="embryo" />
        <implicitrole id="written_fq23.13" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fq23.14" variable="w" concept="we" />
        <mention id="written_fq23.14" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fq23.14" variable="a3" concept="adopt-01" />
        <mention id="written_fq23.14" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
