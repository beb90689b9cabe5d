<document>
  <sentences docid="written_fl11">
    <amr id="written_fl11.1" order="1" />
    <amr id="written_fl11.2" order="2" />
    <amr id="written_fl11.3" order="3" />
    <amr id="written_fl11.4" order="4" />
    <amr id="written_fl11.5" order="5" />
    <amr id="written_fl11.6" order="6" />
    <amr id="written_fl11.7" order="7" />
    <amr id="written_fl11.8" order="8" />
    <amr id="written_fl11.9" order="9" />
    <amr id="written_fl11.10" order="10" />
    <amr id="written_fl11.11" order="11" />
    <amr id="written_fl11.12" order="12" />
    <amr id="written_fl11.13" order="13" />
    <amr id="written_fl11.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl11.1" variable="i" concept="i" />
        <mention id="written_fl11.6" variable="y" concept="you" />
        <mention id="written_fl11.7" variable="y" concept="you" />
        <mention id="written_fl11.8" variable="i" concept="i" />
        <mention id="written_fl11.9" variable="y" concept="you" />
        <mention id="written_fl11.10" variable="i" concept="i" />
        <mention id="written_fl11.12" variable="y" concept="you" />
        <mention id="written_fl11.12" variable="y2" concept="you" />
        <mention id="written_fl11.12" variable="y3" concept="you" />
        <implicitrole id="written_fl11.12" parentvariable="f2" parentconcept="file-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl11.1" variable="p" concept="person" />
        <mention id="written_fl11.2" variable="h" concept="he" />
        <mention id="written_fl11.7" variable="h" concept="he" />
        <mention id="written_fl11.8" variable="h" concept="he" />
        <mention id="written_fl11.9" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl11.1" variable="m" concept="make-02" />
        <mention id="written_fl11.3" variable="t" concept="that" />
        <mention id="written_fl11.7" variable="i2" concept="it" />
        <implicitrole id="written_fl11.8" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl11.7" variable="d" concept="department" />
        <implicitrole id="written_fl11.7" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="written_fl11.7" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <implicitrole id="written_fl11.12" parentvariable="f2" parentconcept="file-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl11.7" variable="c" concept="call-02" />
        <mention id="written_fl11.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl11.7" variable="r" concept="report-01" />
        <mention id="written_fl11.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl11.10" variable="h" concept="have-03" />
        <mention id="written_fl11.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl11.13" variable="p" concept="person" />
        <mention id="written_fl11.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl11.13" variable="p3" concept="person" />
        <mention id="written_fl11.14" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
