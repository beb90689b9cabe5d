<document>
  <sentences docid="written_fq10">
    <amr id="written_fq10.1" order="1" speaker="halfway_home" />
    <amr id="written_fq10.2" order="2" speaker="halfway_home" />
    <amr id="written_fq10.3" order="3" speaker="halfway_home" />
    <amr id="written_fq10.4" order="4" speaker="halfway_home" />
    <amr id="written_fq10.5" order="5" speaker="Lorna1950" />
    <amr id="written_fq10.6" order="6" speaker="Lorna1950" />
    <amr id="written_fq10.7" order="7" speaker="Lorna1950" />
    <amr id="written_fq10.8" order="8" speaker="jt_adoptee" />
    <amr id="written_fq10.9" order="9" speaker="jt_adoptee" />
    <amr id="written_fq10.10" order="10" speaker="halfway_home" />
    <amr id="written_fq10.11" order="11" speaker="Lorna1950" />
    <amr id="written_fq10.12" order="12" speaker="Lorna1950" />
    <amr id="written_fq10.13" order="13" speaker="jt_adoptee" />
    <amr id="written_fq10.14" order="14" speaker="halfway_home" />
    <amr id="written_fq10.15" order="15" speaker="halfway_home" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq10.1" variable="i" concept="i" />
        <mention id="written_fq10.2" variable="i" concept="i" />
        <implicitrole id="written_fq10.2" parentvariable="c2" parentconcept="contact-01" argument="ARG0" />
        <mention id="written_fq10.3" variable="i" concept="i" />
        <implicitrole id="written_fq10.4" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="written_fq10.5" variable="y" concept="you" />
        <mention id="written_fq10.8" variable="y" concept="you" />
        <mention id="written_fq10.10" variable="i" concept="i" />
        <mention id="written_fq10.11" variable="y" concept="you" />
        <mention id="written_fq10.12" variable="y" concept="you" />
        <mention id="written_fq10.13" variable="y" concept="you" />
        <mention id="written_fq10.14" variable="i" concept="i" />
        <implicitrole id="written_fq10.14" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fq10.14" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fq10.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq10.1" variable="p" concept="person" />
        <mention id="written_fq10.1" variable="p2" concept="person" />
        <mention id="written_fq10.2" variable="s2" concept="she" />
        <mention id="written_fq10.6" variable="s3" concept="she" />
        <mention id="written_fq10.8" variable="s" concept="she" />
        <mention id="written_fq10.10" variable="s" concept="she" />
        <mention id="written_fq10.11" variable="s" concept="she" />
        <implicitrole id="written_fq10.11" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_fq10.12" variable="s" concept="she" />
        <implicitrole id="written_fq10.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fq10.13" parentvariable="s" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq10.1" variable="w" concept="write-01" />
        <mention id="written_fq10.6" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq10.2" variable="p3" concept="person" />
        <mention id="written_fq10.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq10.3" variable="p" concept="person" />
        <mention id="written_fq10.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq10.5" variable="i" concept="i" />
        <mention id="written_fq10.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq10.5" variable="p" concept="person" />
        <mention id="written_fq10.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq10.10" variable="h" concept="history" />
        <mention id="written_fq10.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq10.10" variable="g" concept="girl" />
        <mention id="written_fq10.11" variable="c" concept="child" />
        <mention id="written_fq10.12" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq10.14" variable="p2" concept="person" />
        <mention id="written_fq10.14" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
