<document>
  <sentences docid="written_ft14">
    <amr id="written_ft14.1" order="1" />
    <amr id="written_ft14.2" order="2" />
    <amr id="written_ft14.3" order="3" />
    <amr id="written_ft14.4" order="4" />
    <amr id="written_ft14.5" order="5" />
    <amr id="written_ft14.6" order="6" />
    <amr id="written_ft14.7" order="7" />
    <amr id="written_ft14.8" order="8" />
    <amr id="written_ft14.9" order="9" />
    <amr id="written_ft14.10" order="10" />
    <amr id="written_ft14.11" order="11" />
    <amr id="written_ft14.12" order="12" />
    <amr id="written_ft14.13" order="13" />
    <amr id="written_ft14.14" order="14" />
    <amr id="written_ft14.15" order="15" />
    <amr id="written_ft14.16" order="16" />
    <amr id="written_ft14.17" order="17" />
    <amr id="written_ft14.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft14.1" variable="i" concept="i" />
        <mention id="written_ft14.2" variable="i" concept="i" />
        <mention id="written_ft14.3" variable="i" concept="i" />
        <mention id="written_ft14.4" variable="i" concept="i" />
        <mention id="written_ft14.5" variable="i" concept="i" />
        <implicitrole id="written_ft14.6" parentvariable="p" parentconcept="pretend-01" argument="ARG0" />
        <mention id="written_ft14.7" variable="y" concept="you" />
        <mention id="written_ft14.8" variable="y" concept="you" />
        <mention id="written_ft14.9" variable="y" concept="you" />
        <mention id="written_ft14.12" variable="y" concept="you" />
        <mention id="written_ft14.14" variable="y" concept="you" />
        <mention id="written_ft14.16" variable="i2" concept="i" />
        <mention id="written_ft14.17" variable="i" concept="i" />
        <mention id="written_ft14.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft14.1" variable="c" concept="church" />
        <mention id="written_ft14.4" variable="c3" concept="congregation" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft14.1" variable="e" concept="elder" />
        <mention id="written_ft14.8" variable="o2" concept="office" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft14.1" variable="i2" concept="it" />
        <mention id="written_ft14.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft14.1" variable="b" concept="believe-01" />
        <implicitrole id="written_ft14.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_ft14.6" variable="t" concept="truth" />
        <implicitrole id="written_ft14.17" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_ft14.18" parentvariable="t2" parentconcept="talk-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft14.2" variable="s2" concept="scholarship" />
        <mention id="written_ft14.15" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft14.3" variable="p" concept="person" />
        <mention id="written_ft14.4" variable="s2" concept="she" />
        <mention id="written_ft14.9" variable="p" concept="person" />
        <mention id="written_ft14.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft14.4" variable="w" concept="we" />
        <mention id="written_ft14.18" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft14.5" variable="m" concept="man" />
        <implicitrole id="written_ft14.5" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="written_ft14.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft14.8" variable="i" concept="i" />
        <mention id="written_ft14.10" variable="i" concept="i" />
        <mention id="written_ft14.10" variable="i2" concept="i" />
        <mention id="written_ft14.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft14.10" variable="t2" concept="thing" />
        <mention id="written_ft14.10" variable="s" concept="she" />
        <mention id="written_ft14.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft14.10" variable="h" concept="hide-01" />
        <mention id="written_ft14.10" variable="d" concept="deceive-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft14.14" variable="p" concept="person" />
        <mention id="written_ft14.15" variable="h" concept="he" />
        <mention id="written_ft14.16" variable="h" concept="he" />
        <implicitrole id="written_ft14.16" parentvariable="w" parentconcept="wonder-01" argument="ARG1" />
        <mention id="written_ft14.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft14.17" variable="o" concept="oblige-02" />
        <mention id="written_ft14.17" variable="p3" concept="position" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
