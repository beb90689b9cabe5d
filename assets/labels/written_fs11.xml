<document>
  <sentences docid="written_fs11">
    <amr id="written_fs11.1" order="1" />
    <amr id="written_fs11.2" order="2" />
    <amr id="written_fs11.3" order="3" />
    <amr id="written_fs11.4" order="4" />
    <amr id="written_fs11.5" order="5" />
    <amr id="written_fs11.6" order="6" />
    <amr id="written_fs11.7" order="7" />
    <amr id="written_fs11.8" order="8" />
    <amr id="written_fs11.9" order="9" />
    <amr id="written_fs11.10" order="10" />
    <amr id="written_fs11.11" order="11" />
    <amr id="written_fs11.12" order="12" />
    <amr id="written_fs11.13" order="13" />
    <amr id="written_fs11.14" order="14" />
    <amr id="written_fs11.15" order="15" />
    <amr id="written_fs11.16" order="16" />
    <amr id="written_fs11.17" order="17" />
    <amr id="written_fs11.18" order="18" />
    <amr id="written_fs11.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs11.2" variable="i" concept="i" />
        <mention id="written_fs11.8" variable="y" concept="you" />
        <mention id="written_fs11.9" variable="y2" concept="you" />
        <mention id="written_fs11.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs11.2" variable="b" concept="boy" />
        <mention id="written_fs11.2" variable="b2" concept="boy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs11.2" variable="p" concept="person" />
        <implicitrole id="written_fs11.2" parentvariable="s" parentconcept="shoot-02" argument="ARG1" />
        <implicitrole id="written_fs11.3" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_fs11.7" variable="p" concept="person" />
        <mention id="written_fs11.7" variable="p2" concept="person" />
        <implicitrole id="written_fs11.16" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs11.2" variable="p3" concept="person" />
        <mention id="written_fs11.4" variable="p" concept="person" />
        <mention id="written_fs11.5" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs11.3" variable="m" concept="man" />
        <mention id="written_fs11.4" variable="h2" concept="he" />
        <implicitrole id="written_fs11.5" parentvariable="t" parentconcept="testify-01" argument="ARG2" />
        <mention id="written_fs11.10" variable="h" concept="he" />
        <mention id="written_fs11.12" variable="h" concept="he" />
        <mention id="written_fs11.15" variable="h" concept="he" />
        <implicitrole id="written_fs11.17" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fs11.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fs11.18" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fs11.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs11.6" variable="k2" concept="know-01" />
        <mention id="written_fs11.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs11.7" variable="p3" concept="person" />
        <mention id="written_fs11.16" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs11.7" variable="a" concept="and" />
        <mention id="written_fs11.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs11.8" variable="i" concept="i" />
        <mention id="written_fs11.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs11.10" variable="w" concept="walk-01" />
        <implicitrole id="written_fs11.10" parentvariable="i" parentconcept="insult-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs11.13" variable="i" concept="i" />
        <mention id="written_fs11.13" variable="i4" concept="i" />
        <mention id="written_fs11.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs11.13" variable="p" concept="person" />
        <implicitrole id="written_fs11.13" parentvariable="s" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs11.15" variable="p2" concept="prison" />
        <mention id="written_fs11.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fs11.18" variable="p3" concept="person" />
        <mention id="written_fs11.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fs11.18" variable="c" concept="county" />
        <mention id="written_fs11.19" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
