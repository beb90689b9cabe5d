<document>
  <sentences docid="written_nc13">
    <amr id="written_nc13.1" order="1" />
    <amr id="written_nc13.2" order="2" />
    <amr id="written_nc13.3" order="3" />
    <amr id="written_nc13.4" order="4" />
    <amr id="written_nc13.5" order="5" />
    <amr id="written_nc13.6" order="6" />
    <amr id="written_nc13.7" order="7" />
    <amr id="written_nc13.8" order="8" />
    <amr id="written_nc13.9" order="9" />
    <amr id="written_nc13.10" order="10" />
    <amr id="written_nc13.11" order="11" />
    <amr id="written_nc13.12" order="12" />
    <amr id="written_nc13.13" order="13" />
    <amr id="written_nc13.14" order="14" />
    <amr id="written_nc13.15" order="15" />
    <amr id="written_nc13.16" order="16" />
    <amr id="written_nc13.17" order="17" />
    <amr id="written_nc13.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc13.1" variable="w" concept="we" />
        <mention id="written_nc13.5" variable="w" concept="we" />
        <mention id="written_nc13.6" variable="w" concept="we" />
        <mention id="written_nc13.16" variable="w" concept="we" />
        <mention id="written_nc13.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc13.1" variable="i" concept="i" />
        <implicitrole id="written_nc13.3" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc13.8" variable="i" concept="i" />
        <mention id="written_nc13.12" variable="i" concept="i" />
        <mention id="written_nc13.14" variable="i" concept="i" />
        <mention id="written_nc13.16" variable="i" concept="i" />
        <implicitrole id="written_nc13.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc13.1" variable="p3" concept="person" />
        <mention id="written_nc13.3" variable="p" concept="person" />
        <implicitrole id="written_nc13.3" parentvariable="c" parentconcept="climb-01" argument="ARG0" />
        <mention id="written_nc13.4" variable="h" concept="he" />
        <mention id="written_nc13.18" variable="p" concept="person" />
        <implicitrole id="written_nc13.18" parentvariable="b" parentconcept="book-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc13.1" variable="p" concept="person" />
        <mention id="written_nc13.1" variable="p2" concept="person" />
        <implicitrole id="written_nc13.9" parentvariable="c" parentconcept="cry-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc13.1" variable="b2" concept="building" />
        <mention id="written_nc13.2" variable="i" concept="it" />
        <implicitrole id="written_nc13.4" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_nc13.10" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_nc13.15" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc13.4" variable="p" concept="person" />
        <mention id="written_nc13.4" variable="s" concept="she" />
        <mention id="written_nc13.5" variable="s2" concept="she" />
        <mention id="written_nc13.10" variable="p2" concept="person" />
        <implicitrole id="written_nc13.17" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc13.18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc13.6" variable="r" concept="room" />
        <mention id="written_nc13.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc13.8" variable="c" concept="couple" />
        <mention id="written_nc13.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc13.10" variable="p" concept="person" />
        <mention id="written_nc13.11" variable="h" concept="he" />
        <mention id="written_nc13.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc13.11" variable="s" concept="speak-01" />
        <mention id="written_nc13.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc13.12" variable="s" concept="shower-01" />
        <mention id="written_nc13.13" variable="i" concept="it" />
        <mention id="written_nc13.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc13.13" variable="g" concept="go-01" />
        <mention id="written_nc13.14" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc13.15" variable="t" concept="take-01" />
        <implicitrole id="written_nc13.16" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
