<document>
  <sentences docid="written_fe18">
    <amr id="written_fe18.1" order="1" />
    <amr id="written_fe18.2" order="2" />
    <amr id="written_fe18.3" order="3" />
    <amr id="written_fe18.4" order="4" />
    <amr id="written_fe18.5" order="5" />
    <amr id="written_fe18.6" order="6" />
    <amr id="written_fe18.7" order="7" />
    <amr id="written_fe18.8" order="8" />
    <amr id="written_fe18.9" order="9" />
    <amr id="written_fe18.10" order="10" />
    <amr id="written_fe18.11" order="11" />
    <amr id="written_fe18.12" order="12" />
    <amr id="written_fe18.13" order="13" />
    <amr id="written_fe18.14" order="14" />
    <amr id="written_fe18.15" order="15" />
    <amr id="written_fe18.16" order="16" />
    <amr id="written_fe18.17" order="17" />
    <amr id="written_fe18.18" order="18" />
    <amr id="written_fe18.19" order="19" />
    <amr id="written_fe18.20" order="20" />
    <amr id="written_fe18.21" order="21" />
    <amr id="written_fe18.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fe18.1" parentvariable="s" parentconcept="sure-02" argument="ARG0" />
        <mention id="written_fe18.2" variable="i" concept="i" />
        <mention id="written_fe18.4" variable="i" concept="i" />
        <mention id="written_fe18.5" variable="i" concept="i" />
        <mention id="written_fe18.6" variable="i" concept="i" />
        <mention id="written_fe18.7" variable="i" concept="i" />
        <mention id="written_fe18.8" variable="i" concept="i" />
        <mention id="written_fe18.9" variable="i" concept="i" />
        <implicitrole id="written_fe18.10" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_fe18.14" variable="y" concept="you" />
        <mention id="written_fe18.15" variable="s" concept="she" />
        <mention id="written_fe18.16" variable="s" concept="she" />
        <mention id="written_fe18.17" variable="s2" concept="she" />
        <implicitrole id="written_fe18.17" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_fe18.18" variable="y" concept="you" />
        <mention id="written_fe18.19" variable="i" concept="i" />
        <mention id="written_fe18.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe18.2" variable="p" concept="person" />
        <mention id="written_fe18.4" variable="s" concept="she" />
        <mention id="written_fe18.5" variable="s2" concept="she" />
        <implicitrole id="written_fe18.6" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <implicitrole id="written_fe18.7" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fe18.14" variable="p3" concept="person" />
        <mention id="written_fe18.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe18.2" variable="a3" concept="agency" />
        <mention id="written_fe18.18" variable="a" concept="agency" />
        <mention id="written_fe18.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe18.3" variable="w2" concept="we" />
        <mention id="written_fe18.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe18.3" variable="m2" concept="meet-03" />
        <mention id="written_fe18.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe18.4" variable="p2" concept="person" />
        <mention id="written_fe18.5" variable="t2" concept="they" />
        <mention id="written_fe18.15" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe18.5" variable="s" concept="say-01" />
        <mention id="written_fe18.14" variable="p2" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe18.9" variable="m2" concept="message-01" />
        <implicitrole id="written_fe18.10" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe18.11" variable="i" concept="i" />
        <mention id="written_fe18.13" variable="i" concept="i" />
        <mention id="written_fe18.17" variable="i" concept="i" />
        <mention id="written_fe18.17" variable="i2" concept="i" />
        <mention id="written_fe18.20" variable="y" concept="you" />
        <mention id="written_fe18.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe18.11" variable="p" concept="person" />
        <mention id="written_fe18.12" variable="s" concept="she" />
        <mention id="written_fe18.20" variable="p" concept="person" />
        <mention id="written_fe18.21" variable="s2" concept="she" />
        <mention id="written_fe18.22" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe18.11" variable="g2" concept="go-02" />
        <mention id="written_fe18.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe18.15" variable="k" concept="know-02" />
        <implicitrole id="written_fe18.17" parentvariable="r" parentconcept="right-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fe18.19" variable="p2" concept="person" />
        <implicitrole id="written_fe18.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
