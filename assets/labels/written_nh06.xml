<document>
  <sentences docid="written_nh06">
    <amr id="written_nh06.1" order="1" />
    <amr id="written_nh06.2" order="2" />
    <amr id="written_nh06.3" order="3" />
    <amr id="written_nh06.4" order="4" />
    <amr id="written_nh06.5" order="5" />
    <amr id="written_nh06.6" order="6" />
    <amr id="written_nh06.7" order="7" />
    <amr id="written_nh06.8" order="8" />
    <amr id="written_nh06.9" order="9" />
    <amr id="written_nh06.10" order="10" />
    <amr id="written_nh06.11" order="11" />
    <amr id="written_nh06.12" order="12" />
    <amr id="written_nh06.13" order="13" />
    <amr id="written_nh06.14" order="14" />
    <amr id="written_nh06.15" order="15" />
    <amr id="written_nh06.16" order="16" />
    <amr id="written_nh06.17" order="17" />
    <amr id="written_nh06.18" order="18" />
    <amr id="written_nh06.19" order="19" />
    <amr id="written_nh06.20" order="20" />
    <amr id="written_nh06.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh06.1" variable="o2" concept="organization" />
        <mention id="written_nh06.2" variable="i" concept="it" />
        <mention id="written_nh06.3" variable="g" concept="group" />
        <mention id="written_nh06.4" variable="i" concept="it" />
        <mention id="written_nh06.6" variable="o2" concept="organisation" />
        <mention id="written_nh06.15" variable="s" concept="society" />
        <mention id="written_nh06.21" variable="s" concept="society" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh06.2" variable="p" concept="person" />
        <mention id="written_nh06.10" variable="p" concept="person" />
        <mention id="written_nh06.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh06.2" variable="p2" concept="person" />
        <mention id="written_nh06.8" variable="p4" concept="person" />
        <mention id="written_nh06.10" variable="p2" concept="person" />
        <mention id="written_nh06.11" variable="p" concept="person" />
        <implicitrole id="written_nh06.11" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="written_nh06.13" variable="p3" concept="person" />
        <mention id="written_nh06.16" variable="p" concept="person" />
        <mention id="written_nh06.17" variable="h" concept="he" />
        <mention id="written_nh06.19" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh06.2" variable="p3" concept="person" />
        <mention id="written_nh06.5" variable="p3" concept="person" />
        <mention id="written_nh06.6" variable="p" concept="person" />
        <mention id="written_nh06.13" variable="p" concept="person" />
        <implicitrole id="written_nh06.13" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="written_nh06.15" variable="d3" concept="duke" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh06.2" variable="b2" concept="ban-01" />
        <mention id="written_nh06.3" variable="b" concept="ban-01" />
        <mention id="written_nh06.15" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh06.4" variable="b" concept="book" />
        <mention id="written_nh06.5" variable="p" concept="paper" />
        <implicitrole id="written_nh06.5" parentvariable="s3" parentconcept="subscribe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh06.6" variable="p2" concept="person" />
        <mention id="written_nh06.7" variable="p" concept="person" />
        <mention id="written_nh06.8" variable="h" concept="he" />
        <mention id="written_nh06.9" variable="c" concept="count" />
        <mention id="written_nh06.20" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh06.6" variable="d2" concept="destroy-01" />
        <mention id="written_nh06.7" variable="t2" concept="task" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh06.8" variable="p2" concept="person" />
        <mention id="written_nh06.9" variable="s" concept="she" />
        <mention id="written_nh06.17" variable="p" concept="person" />
        <mention id="written_nh06.19" variable="s" concept="she" />
        <mention id="written_nh06.19" variable="p2" concept="person" />
        <mention id="written_nh06.20" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh06.11" variable="c" concept="claim-01" />
        <implicitrole id="written_nh06.12" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh06.11" variable="c2" concept="court" />
        <implicitrole id="written_nh06.12" parentvariable="a" parentconcept="acquit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh06.11" variable="s" concept="sentence-01" />
        <mention id="written_nh06.13" variable="s" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh06.13" variable="c2" concept="city" />
        <implicitrole id="written_nh06.16" parentvariable="f" parentconcept="free-01" argument="ARG2" />
        <mention id="written_nh06.21" variable="f" concept="fortress" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh06.15" variable="p" concept="person" />
        <mention id="written_nh06.16" variable="s" concept="sovereign" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh06.16" variable="f" concept="free-01" />
        <mention id="written_nh06.17" variable="r" concept="release-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh06.17" variable="m" concept="marry-01" />
        <mention id="written_nh06.18" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh06.19" variable="a2" concept="and" />
        <mention id="written_nh06.20" variable="t" concept="theory" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
