<document>
  <sentences docid="written_nd09">
    <amr id="written_nd09.1" order="1" />
    <amr id="written_nd09.2" order="2" />
    <amr id="written_nd09.3" order="3" />
    <amr id="written_nd09.4" order="4" />
    <amr id="written_nd09.5" order="5" />
    <amr id="written_nd09.6" order="6" />
    <amr id="written_nd09.7" order="7" />
    <amr id="written_nd09.8" order="8" />
    <amr id="written_nd09.9" order="9" />
    <amr id="written_nd09.10" order="10" />
    <amr id="written_nd09.11" order="11" />
    <amr id="written_nd09.12" order="12" />
    <amr id="written_nd09.13" order="13" />
    <amr id="written_nd09.14" order="14" />
    <amr id="written_nd09.15" order="15" />
    <amr id="written_nd09.16" order="16" />
    <amr id="written_nd09.17" order="17" />
    <amr id="written_nd09.18" order="18" />
    <amr id="written_nd09.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd09.1" variable="p" concept="person" />
        <mention id="written_nd09.2" variable="s2" concept="she" />
        <mention id="written_nd09.3" variable="s" concept="she" />
        <mention id="written_nd09.4" variable="s" concept="she" />
        <implicitrole id="written_nd09.4" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
        <mention id="written_nd09.5" variable="p" concept="patient" />
        <mention id="written_nd09.6" variable="s" concept="she" />
        <mention id="written_nd09.7" variable="s" concept="she" />
        <mention id="written_nd09.8" variable="s" concept="she" />
        <mention id="written_nd09.9" variable="s" concept="she" />
        <implicitrole id="written_nd09.11" parentvariable="w" parentconcept="withhold-01" argument="ARG2" />
        <mention id="written_nd09.12" variable="s2" concept="she" />
        <mention id="written_nd09.14" variable="s" concept="she" />
        <mention id="written_nd09.19" variable="p" concept="patient" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd09.1" variable="b3" concept="bed" />
        <mention id="written_nd09.7" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd09.3" variable="b" concept="button" />
        <mention id="written_nd09.15" variable="b" concept="button" />
        <implicitrole id="written_nd09.16" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_nd09.17" variable="d" concept="device" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd09.4" variable="f" concept="fall-01" />
        <implicitrole id="written_nd09.8" parentvariable="n" parentconcept="notify-01" argument="ARG2" />
        <mention id="written_nd09.12" variable="a2" concept="accident" />
        <implicitrole id="written_nd09.14" parentvariable="i" parentconcept="inform-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd09.5" variable="h2" concept="head" />
        <mention id="written_nd09.9" variable="h2" concept="head" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd09.6" variable="c" concept="cut-01" />
        <mention id="written_nd09.19" variable="w" concept="wound" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd09.6" variable="i" concept="i" />
        <mention id="written_nd09.13" variable="i" concept="i" />
        <mention id="written_nd09.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd09.8" variable="p" concept="person" />
        <mention id="written_nd09.8" variable="p2" concept="person" />
        <mention id="written_nd09.9" variable="h" concept="he" />
        <mention id="written_nd09.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd09.9" variable="t2" concept="thin-03" />
        <mention id="written_nd09.11" variable="d2" concept="drug" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd09.9" variable="s2" concept="scan-01" />
        <mention id="written_nd09.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd09.12" variable="p" concept="pill" />
        <mention id="written_nd09.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd09.14" variable="p" concept="person" />
        <mention id="written_nd09.15" variable="h" concept="he" />
        <mention id="written_nd09.16" variable="h" concept="he" />
        <mention id="written_nd09.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd09.15" variable="r" concept="report-01" />
        <mention id="written_nd09.16" variable="c" concept="complain-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
