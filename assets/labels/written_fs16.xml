<document>
  <sentences docid="written_fs16">
    <amr id="written_fs16.1" order="1" />
    <amr id="written_fs16.2" order="2" />
    <amr id="written_fs16.3" order="3" />
    <amr id="written_fs16.4" order="4" />
    <amr id="written_fs16.5" order="5" />
    <amr id="written_fs16.6" order="6" />
    <amr id="written_fs16.7" order="7" />
    <amr id="written_fs16.8" order="8" />
    <amr id="written_fs16.9" order="9" />
    <amr id="written_fs16.10" order="10" />
    <amr id="written_fs16.11" order="11" />
    <amr id="written_fs16.12" order="12" />
    <amr id="written_fs16.13" order="13" />
    <amr id="written_fs16.14" order="14" />
    <amr id="written_fs16.15" order="15" />
    <amr id="written_fs16.16" order="16" />
    <amr id="written_fs16.17" order="17" />
    <amr id="written_fs16.18" order="18" />
    <amr id="written_fs16.19" order="19" />
    <amr id="written_fs16.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fs16.1" parentvariable="s" parentconcept="shoot-02" argument="ARG0" />
        <implicitrole id="written_fs16.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fs16.1" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <implicitrole id="written_fs16.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fs16.8" variable="b2" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs16.1" variable="p" concept="person" />
        <mention id="written_fs16.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs16.1" variable="k" concept="kill-01" />
        <mention id="written_fs16.3" variable="i" concept="it" />
        <mention id="written_fs16.4" variable="i2" concept="it" />
        <implicitrole id="written_fs16.8" parentvariable="f2" parentconcept="fault-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs16.2" variable="p" concept="person" />
        <implicitrole id="written_fs16.3" parentvariable="c2" parentconcept="charge-05" argument="ARG1" />
        <implicitrole id="written_fs16.5" parentvariable="d" parentconcept="drive-01" argument="ARG0" />
        <implicitrole id="written_fs16.5" parentvariable="s3" parentconcept="suffer-01" argument="ARG0" />
        <mention id="written_fs16.7" variable="h" concept="he" />
        <mention id="written_fs16.8" variable="m2" concept="man" />
        <mention id="written_fs16.8" variable="p2" concept="person" />
        <mention id="written_fs16.18" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs16.6" variable="l" concept="law" />
        <mention id="written_fs16.9" variable="s" concept="statute" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs16.9" variable="d" concept="deter-01" />
        <mention id="written_fs16.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs16.13" variable="i" concept="i" />
        <mention id="written_fs16.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs16.16" variable="i" concept="i" />
        <mention id="written_fs16.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs16.16" variable="b" concept="box" />
        <mention id="written_fs16.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs16.19" variable="c" concept="child" />
        <implicitrole id="written_fs16.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs16.19" variable="p3" concept="person" />
        <mention id="written_fs16.20" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
