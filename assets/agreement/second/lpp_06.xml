<document>
  <sentences docid="lpp_06">
    <amr id="lpp_1943.263" order="1" />
    <amr id="lpp_1943.264" order="2" />
    <amr id="lpp_1943.265" order="3" />
    <amr id="lpp_1943.266" order="4" />
    <amr id="lpp_1943.267" order="5" />
    <amr id="lpp_1943.268" order="6" />
    <amr id="lpp_1943.269" order="7" />
    <amr id="lpp_1943.270" order="8" />
    <amr id="lpp_1943.271" order="9" />
    <amr id="lpp_1943.272" order="10" />
    <amr id="lpp_1943.273" order="11" />
    <amr id="lpp_1943.274" order="12" />
    <amr id="lpp_1943.275" order="13" />
    <amr id="lpp_1943.276" order="14" />
    <amr id="lpp_1943.277" order="15" />
    <amr id="lpp_1943.278" order="16" />
    <amr id="lpp_1943.279" order="17" />
    <amr id="lpp_1943.280" order="18" />
    <amr id="lpp_1943.281" order="19" />
    <amr id="lpp_1943.282" order="20" />
    <amr id="lpp_1943.283" order="21" />
    <amr id="lpp_1943.284" order="22" />
    <amr id="lpp_1943.285" order="23" />
    <amr id="lpp_1943.286" order="24" />
    <amr id="lpp_1943.287" order="25" />
    <amr id="lpp_1943.288" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.264" variable="p" concept="prince" />
        <mention id="lpp_1943.265" variable="y" concept="you" />
        <mention id="lpp_1943.266" variable="y" concept="you" />
        <mention id="lpp_1943.267" variable="y" concept="you" />
        <mention id="lpp_1943.268" variable="y" concept="you" />
        <mention id="lpp_1943.275" variable="y" concept="you" />
        <mention id="lpp_1943.276" variable="y" concept="you" />
        <mention id="lpp_1943.277" variable="y" concept="you" />
        <mention id="lpp_1943.280" variable="y" concept="you" />
        <mention id="lpp_1943.282" variable="p2" concept="prince" />
        <mention id="lpp_1943.283" variable="y" concept="you" />
        <mention id="lpp_1943.284" variable="y" concept="you" />
        <mention id="lpp_1943.285" variable="y" concept="you" />
        <mention id="lpp_1943.286" variable="y" concept="you" />
        <mention id="lpp_1943.288" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.265" variable="i" concept="i" />
        <mention id="lpp_1943.267" variable="i" concept="i" />
        <mention id="lpp_1943.270" variable="i" concept="i" />
        <mention id="lpp_1943.277" variable="i" concept="i" />
        <mention id="lpp_1943.282" variable="i" concept="i" />
        <mention id="lpp_1943.284" variable="i" concept="i" />
        <mention id="lpp_1943.287" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.266" variable="f" concept="find-01" />
        <mention id="lpp_1943.267" variable="d" concept="detail" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.266" variable="s" concept="sunset" />
        <mention id="lpp_1943.267" variable="s2" concept="sunset" />
        <mention id="lpp_1943.285" variable="s" concept="sunset" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.268" variable="w" concept="we" />
        <mention id="lpp_1943.269" variable="w" concept="we" />
        <mention id="lpp_1943.274" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.268" variable="s" concept="sunset" />
        <mention id="lpp_1943.273" variable="s" concept="sunset" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.269" variable="w2" concept="wait-01" />
        <mention id="lpp_1943.271" variable="w" concept="wait-01" />
        <mention id="lpp_1943.272" variable="w" concept="wait-01" />
        <mention id="lpp_1943.273" variable="w" concept="wait-01" />
        <mention id="lpp_1943.274" variable="w2" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.269" variable="c" concept="contrast-01" />
        <implicitrole id="lpp_1943.270" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.277" variable="h" concept="home" />
        <mention id="lpp_1943.282" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.279" variable="c2" concept="country" />
        <mention id="lpp_1943.280" variable="c" concept="country" />
        <mention id="lpp_1943.281" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.279" variable="s" concept="set-11" />
        <mention id="lpp_1943.280" variable="s" concept="sunset" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.279" variable="d" concept="date-entity" />
        <mention id="lpp_1943.280" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.280" variable="f" concept="fly-01" />
        <mention id="lpp_1943.281" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.284" variable="d" concept="day" />
        <mention id="lpp_1943.286" variable="t" concept="then" />
        <mention id="lpp_1943.287" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.284" variable="s3" concept="sunset" />
        <mention id="lpp_1943.287" variable="s" concept="sunset" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.286" variable="s" concept="sad-02" />
        <implicitrole id="lpp_1943.287" parentvariable="b" parentconcept="be-temporally-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.287" variable="a" concept="ask-01" />
        <implicitrole id="lpp_1943.288" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
