<document>
  <sentences docid="written_fs20">
    <amr id="written_fs20.1" order="1" />
    <amr id="written_fs20.2" order="2" />
    <amr id="written_fs20.3" order="3" />
    <amr id="written_fs20.4" order="4" />
    <amr id="written_fs20.5" order="5" />
    <amr id="written_fs20.6" order="6" />
    <amr id="written_fs20.7" order="7" />
    <amr id="written_fs20.8" order="8" />
    <amr id="written_fs20.9" order="9" />
    <amr id="written_fs20.10" order="10" />
    <amr id="written_fs20.11" order="11" />
    <amr id="written_fs20.12" order="12" />
    <amr id="written_fs20.13" order="13" />
    <amr id="written_fs20.14" order="14" />
    <amr id="written_fs20.15" order="15" />
    <amr id="written_fs20.16" order="16" />
    <amr id="written_fs20.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs20.1" variable="p" concept="person" />
        <implicitrole id="written_fs20.1" parentvariable="a2" parentconcept="assault-01" argument="ARG0" />
        <mention id="written_fs20.4" variable="b" concept="boy" />
        <mention id="written_fs20.7" variable="p2" concept="pair" />
        <mention id="written_fs20.8" variable="t" concept="they" />
        <mention id="written_fs20.9" variable="t" concept="they" />
        <implicitrole id="written_fs20.15" parentvariable="c2" parentconcept="charge-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs20.1" variable="a2" concept="assault-01" />
        <mention id="written_fs20.2" variable="t" concept="thing" />
        <implicitrole id="written_fs20.3" parentvariable="i" parentconcept="intervene-01" argument="ARG1" />
        <mention id="written_fs20.4" variable="i" concept="it" />
        <implicitrole id="written_fs20.5" parentvariable="c" parentconcept="cover-up-04" argument="ARG1" />
        <implicitrole id="written_fs20.6" parentvariable="r" parentconcept="report-01" argument="ARG1" />
        <mention id="written_fs20.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs20.1" variable="g" concept="girl" />
        <mention id="written_fs20.2" variable="g" concept="girl" />
        <mention id="written_fs20.4" variable="s" concept="she" />
        <mention id="written_fs20.9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs20.1" variable="c" concept="city" />
        <mention id="written_fs20.1" variable="t2" concept="town" />
        <mention id="written_fs20.12" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs20.2" variable="p" concept="photograph" />
        <mention id="written_fs20.8" variable="p2" concept="picture-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs20.2" variable="p3" concept="person" />
        <mention id="written_fs20.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs20.4" variable="p" concept="person" />
        <implicitrole id="written_fs20.4" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs20.4" variable="p3" concept="person" />
        <mention id="written_fs20.5" variable="h" concept="he" />
        <mention id="written_fs20.17" variable="c2" concept="coach" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs20.6" variable="r" concept="report-01" />
        <mention id="written_fs20.16" variable="c" concept="complain-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs20.10" variable="p" concept="person" />
        <mention id="written_fs20.10" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs20.10" variable="c2" concept="consider-02" />
        <mention id="written_fs20.11" variable="i" concept="inquire-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs20.12" variable="w" concept="we" />
        <mention id="written_fs20.16" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs20.14" variable="p" concept="publish-01" />
        <mention id="written_fs20.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fs20.15" variable="c2" concept="charge-05" />
        <mention id="written_fs20.16" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
